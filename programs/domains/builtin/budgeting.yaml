name: budgeting
titles: [Pennymoss, Envelopely, Spendlark, Thriftwell, Jarsaver, Cashcompass]
phrases: [split with Alex, one off, cancel this next month, over again]
entities:
  - {singular: purchase, plural: purchases, verb: Add purchase, quantity: items, amount: amount, flag: cleared, text: memo,
     group: category, groups: [food, transport, fun],
     label: shop, names: [Supermarket, Sushi bar, Subway fare, Petrol, Pet shop, Pharmacy, Cinema, Coffee cart, Corner shop, Bookshop]}
  - {singular: envelope, plural: envelopes, verb: Add envelope, quantity: transfers, amount: allocated, flag: rollover, text: purpose,
     group: priority, groups: [needs, wants, savings],
     label: name, names: [Rent, Repairs, Restaurants, Groceries, Gifts, Gym, Clothes, Car, Charity, Utilities]}
  - {singular: target, plural: targets, verb: Set target, quantity: months, amount: saved, flag: reached, text: why,
     group: horizon, groups: [soon, this year, someday],
     label: dream, names: [New laptop, New sofa, Nest egg, Wedding, Winter trip, Washing machine, Emergency fund, Electric bike, Pay off loan, Piano]}
