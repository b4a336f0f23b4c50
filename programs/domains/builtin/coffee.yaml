name: coffee
titles: [Beanqueue, Cremaline, Pourover Club, Roastery Row, Tampd, Steamwand]
phrases: [extra hot, oat milk please, half the syrup, in my own cup]
entities:
  - {singular: drink, plural: drinks, verb: Add drink, quantity: shots, amount: price, flag: iced, text: customization,
     group: size, groups: [small, regular, large],
     label: name, names: [Cappuccino, Caramel latte, Cortado, Mocha, Macchiato, Matcha, Flat white, Filter, Espresso, Earl grey]}
  - {singular: roast, plural: roasts, verb: Log roast, quantity: bags, amount: cost, flag: decaf, text: cupping,
     group: profile, groups: [light, medium, dark],
     label: origin, names: [Colombia, Costa Rica, Congo, Brazil, Burundi, Bolivia, Ethiopia, El Salvador, Ecuador, Kenya]}
  - {singular: subscription, plural: subscriptions, verb: Start subscription, quantity: pouches, amount: charge, flag: paused, text: message,
     group: grind, groups: [whole bean, filter, espresso],
     label: blend, names: [House blend, Holiday blend, Honey process, Morning cup, Mountain, Monsoon, Single estate, Signature, Night owl, Nordic]}
