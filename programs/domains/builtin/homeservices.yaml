name: homeservices
titles: [Fixfinch, Handyhour, Tradesly, Oddjob Lane, Calloutr, Toolbelt Go]
phrases: [dog is friendly, parking is on the street, started leaking yesterday, bring a tall ladder]
entities:
  - {singular: job, plural: jobs, verb: Post job, quantity: hours, amount: quote, flag: urgent, text: details,
     group: trade, groups: [plumbing, electrical, general],
     label: task, names: [Fix tap, Fit shelves, Fence repair, Paint hallway, Patch wall, Power socket, Clear gutters, Clean oven, Change locks, Mount TV]}
  - {singular: pro, plural: pros, verb: Hire pro, quantity: reviews, amount: rate, flag: insured, text: about,
     group: area, groups: [north, central, south],
     label: name, names: [Dave's Drains, Dan Spark, Daisy Decor, Mike Fixit, Mira Tiles, Mint Clean, Rapid Roofs, Ray Joiner, Rana Locks, Top Gardens]}
  - {singular: plan, plural: plans, verb: Buy plan, quantity: visits, amount: monthly, flag: renewing, text: exclusions,
     group: level, groups: [basic, standard, premium],
     label: cover, names: [Boiler care, Boiler plus, Bug control, Drain cover, Damp check, Lawn care, Leak watch, Window round, Wiring cover, Pool care]}
