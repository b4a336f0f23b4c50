name: ranch
titles: [Herdbook Hill, Grazely, Corralio, Hoofprint, Pasturemap, Brandiron]
phrases: [calved overnight, move to the creek, fence is down, keep apart for a week]
entities:
  - {singular: animal, plural: animals, verb: Tag animal, quantity: calves, amount: weight, flag: vaccinated, text: health,
     group: breed, groups: [angus, hereford, jersey],
     label: name, names: [Daisy, Dakota, Dapple, Buttercup, Buck, Bramble, Clover, Cleo, Cocoa, Maple]}
  - {singular: paddock, plural: paddocks, verb: Add paddock, quantity: troughs, amount: acres, flag: resting, text: condition,
     group: forage, groups: [rye, clover, native],
     label: name, names: [Creek bend, Crest, Crow flat, North slope, North gate, Narrows, Windmill, Willow, Winter lot, Home lot]}
  - {singular: ration, plural: rations, verb: Order ration, quantity: bales, amount: cost, flag: medicated, text: mix,
     group: season, groups: [winter, spring, summer],
     label: feed, names: [Alfalfa, Almond hulls, Hay, Haylage, Silage, Salt lick, Soy meal, Barley, Beet pulp, Bran]}
