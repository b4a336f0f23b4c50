name: fantasy
titles: [Draftday Den, Benchboss, Pointsmith, Waiverly, Lineup Loft, Rosterlark]
phrases: [he is due a big week, final offer, check the injury news, never again]
entities:
  - {singular: pick, plural: picks, verb: Draft pick, quantity: starts, amount: salary, flag: captain, text: reasoning,
     group: slot, groups: [guard, forward, center],
     label: athlete, names: [Jalen Moss, Jamal Pryor, Jared Kuhn, Tyrese Cobb, Tyler Vance, Tymon Bak, Andre Soto, Anton Weil, Ansel Oduya, Rui Mata]}
  - {singular: trade, plural: trades, verb: Propose trade, quantity: players, amount: value, flag: vetoed, text: pitch,
     group: state, groups: [offered, countered, done],
     label: rival, names: [Dunk Tank, Dusty Rims, Dumpster Fire, Net Gains, Net Worth, Nothing But, Air Balls, Alley Oops, Bench Mob, Brick City]}
  - {singular: contest, plural: contests, verb: Join contest, quantity: entrants, amount: prize, flag: private, text: rules,
     group: scoring, groups: [points, head to head, rotisserie],
     label: title, names: [Office pool, Old friends, Opening week, Sunday slate, Survivor, Super six, Family cup, Final four, Midweek, Monthly major]}
