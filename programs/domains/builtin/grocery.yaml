name: grocery
titles: [Basketry, Pantrio, Greenbag Market, AisleNine, Larderly, Crate and Crumb]
phrases: [leave at the side door, ripe ones please, no plastic bags, swap for any brand]
entities:
  - {singular: product, plural: products, verb: Add to basket, quantity: qty, amount: price, flag: organic, text: note,
     group: aisle, groups: [produce, dairy, bakery, frozen],
     label: name, names: [Apples, Apricots, Avocados, Bananas, Basil, Bagels, Carrots, Cabbage, Cheddar, Cherries]}
  - {singular: delivery, plural: deliveries, verb: Book delivery, quantity: bags, amount: fee, flag: contactless, text: instructions,
     group: zone, groups: [north, central, south],
     label: window, names: [Monday morning, Monday evening, Tuesday noon, Tuesday night, Thursday early, Thursday late, Friday noon, Saturday morning, Saturday noon, Sunday evening]}
  - {singular: coupon, plural: coupons, verb: Clip coupon, quantity: uses, amount: discount, flag: clipped, text: terms,
     group: kind, groups: [weekly, member, clearance],
     label: offer, names: [Bread bundle, Breakfast deal, Berry week, Coffee club, Cookout pack, Frozen five, Fruit box, Free delivery, Snack saver, Soup season]}
