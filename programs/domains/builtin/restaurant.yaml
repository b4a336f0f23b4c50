name: restaurant
titles: [Tablefolk, Mise Kitchen, Forkful, Coverbook, Platewise, Sizzleboard]
phrases: [no onions please, birthday at table four, sauce on the side, nut allergy]
entities:
  - {singular: dish, plural: dishes, verb: Add dish, quantity: servings, amount: price, flag: spicy, text: modifiers,
     group: course, groups: [starter, main, dessert],
     label: name, names: [Risotto, Ribeye, Rice pudding, Caesar salad, Calamari, Carbonara, Tiramisu, Tomato soup, Tofu bowl, Lamb shank]}
  - {singular: booking, plural: bookings, verb: Book table, quantity: covers, amount: deposit, flag: seated, text: occasion,
     group: area, groups: [terrace, bar, dining room],
     label: party, names: [Garcia, Gallagher, Gupta, Harris, Hansen, Haddad, Murphy, Muller, Moreau, Okafor]}
  - {singular: ingredient, plural: ingredients, verb: Order ingredient, quantity: cases, amount: cost, flag: perishable, text: supplier,
     group: storage, groups: [dry, chilled, freezer],
     label: item, names: [Butter, Buckwheat, Burrata, Shallots, Shrimp, Sherry vinegar, Parmesan, Parsley, Paprika, Olive oil]}
