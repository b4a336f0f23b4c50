name: classifieds
titles: [Swapmeet Lane, Yardsail, Secondly, Curbfind, Haggleboard, Thriftle]
phrases: [is this still available, can you do forty, pick up tonight, barely used]
entities:
  - {singular: advert, plural: adverts, verb: Post advert, quantity: photos, amount: price, flag: negotiable, text: description,
     group: category, groups: [home, sports, kids, tools],
     label: headline, names: [Mountain bike, Moving boxes, Mower, Crib, Crockery set, Cross trainer, Drill, Drum kit, Dresser, Kayak]}
  - {singular: enquiry, plural: enquiries, verb: Send enquiry, quantity: messages, amount: offer, flag: unread, text: text,
     group: folder, groups: [buying, selling, archived],
     label: sender, names: [Joe P, Joanna K, Jordan M, Sally T, Sam W, Sasha B, Pete R, Penny L, Percy D, Xin Y]}
  - {singular: watch, plural: watches, verb: Save search, quantity: matches, amount: ceiling, flag: notify, text: notes,
     group: radius, groups: [nearby, city, anywhere],
     label: query, names: [Road bike, Rocking chair, Roof rack, Piano, Picnic table, Ping pong, Tent, Telescope, Tennis racket, Wheelbarrow]}
