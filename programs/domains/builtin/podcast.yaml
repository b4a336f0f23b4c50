name: podcast
titles: [Micdrop Studio, Castwell, Feedwave, Shownotes, Earshot Desk, Podloom]
phrases: [cut the intro, guest audio is quiet, add chapter marks, publish on Tuesday]
entities:
  - {singular: episode, plural: episodes, verb: New episode, quantity: chapters, amount: minutes, flag: explicit, text: shownotes,
     group: status, groups: [draft, editing, published],
     label: title, names: [Money myths, Moon bases, Morning habits, Sleep science, Slow travel, Small talk, City trees, Citizen labs, Circular design, Ask us anything]}
  - {singular: guest, plural: guests, verb: Invite guest, quantity: appearances, amount: fee, flag: confirmed, text: bio,
     group: field, groups: [science, business, arts],
     label: name, names: [Dr Amara Obi, Dr Lee Han, Drew Castle, Nell Foster, Neil Varma, Nessa Bright, Oli Grant, Olga Marin, Ola Berg, Ian Frost]}
  - {singular: sponsor, plural: sponsors, verb: Add sponsor, quantity: spots, amount: rate, flag: exclusive, text: script,
     group: placement, groups: [pre-roll, mid-roll, post-roll],
     label: brand, names: [Snug Socks, Snack Crate, Solar Roof, Bright Brush, Brew Box, Budget Buddy, Mattress Co, Meal Mate, Map Makers, Tidy Mail]}
