name: dating
titles: [Sparkmoor, Heartlark, Meetcute Lane, Twosome, Kindling Club, Winkwell]
phrases: [coffee on Sunday, love that photo, how was your week, sorry for the slow reply]
entities:
  - {singular: match, plural: matches, verb: Send like, quantity: messages, amount: distance, flag: liked, text: bio,
     group: intent, groups: [serious, casual, friends],
     label: name, names: [Jamie, Jasmine, Javier, Morgan, Monica, Mohan, Riley, Rina, Rico, Taylor]}
  - {singular: date, plural: dates, verb: Suggest date, quantity: hours, amount: budget, flag: confirmed, text: plan,
     group: vibe, groups: [relaxed, active, fancy],
     label: spot, names: [Wine bar, Winter market, Walk by the river, Picnic, Pizza place, Pottery class, Museum, Mini golf, Movie, Bookshop]}
  - {singular: prompt, plural: prompts, verb: Add prompt, quantity: likes, amount: score, flag: visible, text: answer,
     group: theme, groups: [fun, values, lifestyle],
     label: opener, names: [My ideal Sunday, My worst habit, My best trip, I geek out on, I am known for, I laugh at, Two truths, Typical Friday, Green flags, Go-to song]}
