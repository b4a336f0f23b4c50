name: brewery
titles: [Mashtun, Hopledger, Wortworks, Kegline, Fermenta, Brewlark]
phrases: [dry hop on day five, gravity is stuck, clean the lines, tastes a bit green]
entities:
  - {singular: batch, plural: batches, verb: Start batch, quantity: tanks, amount: gravity, flag: carbonated, text: log,
     group: phase, groups: [mash, ferment, condition],
     label: beer, names: [Pale ale, Pilsner, Porter, Stout, Saison, Session IPA, Amber lager, Altbier, Wheat beer, Winter warmer]}
  - {singular: keg, plural: kegs, verb: Ship keg, quantity: count, amount: deposit, flag: returned, text: note,
     group: size, groups: [sixth, quarter, half],
     label: customer, names: [The Anchor, The Bell, The Crown, Red Lion, Rail Tavern, Rooftop Bar, Corner Tap, Copper Pot, Coach House, Dock Pub]}
  - {singular: hop, plural: hops, verb: Order hops, quantity: sacks, amount: alpha, flag: pelleted, text: aroma,
     group: origin, groups: [american, german, english],
     label: variety, names: [Cascade, Centennial, Chinook, Saaz, Sterling, Spalt, Fuggle, First Gold, Magnum, Mount Hood]}
