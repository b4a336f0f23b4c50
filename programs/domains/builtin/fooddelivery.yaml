name: fooddelivery
titles: [Munchrun, Dashdish, Warmbag, Nibblecart, Supperhop, Bitebike]
phrases: [ring the bell twice, extra napkins, make it mild, no cutlery needed]
entities:
  - {singular: item, plural: items, verb: Add to order, quantity: quantity, amount: price, flag: vegan, text: requests,
     group: cuisine, groups: [thai, italian, mexican, indian],
     label: dish, names: [Pad thai, Paneer tikka, Panini, Burrito, Butter chicken, Bruschetta, Margherita, Mango lassi, Massaman curry, Tacos]}
  - {singular: kitchen, plural: kitchens, verb: Add kitchen, quantity: orders, amount: minimum, flag: open, text: tagline,
     group: district, groups: [downtown, harbor, uptown],
     label: name, names: [Golden Wok, Good Greens, Gyro Stop, Taco Loft, Tandoor House, Tasty Bao, Noodle Bar, Nonna Pia, North Grill, Pita Place]}
  - {singular: courier, plural: couriers, verb: Assign courier, quantity: drops, amount: tips, flag: available, text: notes,
     group: transport, groups: [bike, scooter, car],
     label: name, names: [Lars Eng, Lara Diaz, Lamar Hill, Pia Conti, Pierre Roux, Pim Smit, Ken Mori, Kemi Ade, Kelly Ross, Zak Idris]}
