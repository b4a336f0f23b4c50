name: bakery
titles: [Proofbox, Crumbline, Ovenbird Bakes, Doughbook, Risewell, Flourish Desk]
phrases: [slice it please, write happy birthday, collect at seven, less sugar this time]
entities:
  - {singular: loaf, plural: loaves, verb: Add loaf, quantity: trays, amount: price, flag: sliced, text: method,
     group: flour, groups: [white, wholemeal, rye],
     label: bread, names: [Sourdough, Soda bread, Seeded tin, Baguette, Bagel, Brioche, Ciabatta, Challah, Cob, Focaccia]}
  - {singular: cake, plural: cakes, verb: Order cake, quantity: tiers, amount: quote, flag: decorated, text: inscription,
     group: occasion, groups: [birthday, wedding, office],
     label: flavor, names: [Chocolate, Cherry, Cheesecake, Lemon drizzle, Lavender, Lime, Red velvet, Raspberry, Carrot, Vanilla]}
  - {singular: round, plural: rounds, verb: Add round, quantity: crates, amount: value, flag: standing, text: notes,
     group: day, groups: [weekdays, Saturday, Sunday],
     label: stockist, names: [Mill Cafe, Milk Bar, Mini Mart, Green Deli, Grand Hotel, Grove School, Park Kiosk, Pantry Shop, Palm Bistro, Union Canteen]}
