name: airline
titles: [Skylark Air, Jetwren, Aerobay, Cloudhop, Tailwynd, Meridian Wings]
phrases: [window seat if possible, travelling with an infant, tight connection, need wheelchair help]
entities:
  - {singular: flight, plural: flights, verb: Book flight, quantity: seats, amount: fare, flag: direct, text: remarks,
     group: cabin, groups: [economy, premium, business],
     label: destination, names: [Madrid, Manila, Manchester, Lisbon, Lima, London, Berlin, Beijing, Boston, Bogota]}
  - {singular: bag, plural: bags, verb: Check bag, quantity: pieces, amount: charge, flag: fragile, text: contents,
     group: handling, groups: [cabin, hold, oversize],
     label: description, names: [Suitcase, Surfboard, Stroller, Ski bag, Backpack, Bicycle box, Baby seat, Golf clubs, Guitar case, Garment bag]}
  - {singular: meal, plural: meals, verb: Order meal, quantity: portions, amount: price, flag: vegetarian, text: allergies,
     group: service, groups: [breakfast, lunch, dinner],
     label: dish, names: [Chicken curry, Cheese plate, Chickpea salad, Pasta bake, Pancakes, Paneer wrap, Beef stew, Bento box, Salmon rice, Sandwich]}
