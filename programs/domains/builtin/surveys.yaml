name: surveys
titles: [Askwell, Formfinch, Pollgrove, Tickbox Lab, Replyform, Queryleaf]
phrases: [too many questions, very easy to use, prefer not to say, would recommend]
entities:
  - {singular: survey, plural: surveys, verb: Create survey, quantity: pages, amount: completion, flag: anonymous, text: intro,
     group: status, groups: [draft, collecting, closed],
     label: title, names: [Customer effort, Course feedback, Canteen menu, Staff pulse, Store visit, Site usability, Exit interview, Event rating, Brand recall, Benefits]}
  - {singular: question, plural: questions, verb: Add question, quantity: choices, amount: weight, flag: required, text: hint,
     group: kind, groups: [rating, single, open],
     label: prompt, names: [How often, How likely, How satisfied, What worked, What is missing, Where did you hear, Your role, Your age, Your region, Any comments]}
  - {singular: panel, plural: panels, verb: Add panel, quantity: quota, amount: incentive, flag: screened, text: criteria,
     group: country, groups: [Canada, Germany, Japan],
     label: audience, names: [Parents, Patients, Pet owners, Students, Small firms, Seniors, Commuters, Coffee drinkers, Gamers, Gardeners]}
