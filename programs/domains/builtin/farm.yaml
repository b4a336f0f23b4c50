name: farm
titles: [Furrowly, Acrebook, Tillage Desk, Harvestry, Barnlight, Cropwise Acre]
phrases: [too wet to drill, aphids on the east side, rotate next year, good yield this time]
entities:
  - {singular: field, plural: fields, verb: Add field, quantity: plots, amount: hectares, flag: irrigated, text: observations,
     group: crop, groups: [wheat, barley, maize, fallow],
     label: name, names: [Long Meadow, Low Marsh, Lower Bank, Top Acre, Tower Piece, Toll Field, Brook End, Broad Ley, Bramble, Mill Close]}
  - {singular: harvest, plural: harvests, verb: Record harvest, quantity: loads, amount: tonnes, flag: dried, text: notes,
     group: grade, groups: [premium, standard, feed],
     label: produce, names: [Soybeans, Sorghum, Sunflower, Potatoes, Peas, Pumpkins, Canola, Carrots, Clover, Oats]}
  - {singular: machine, plural: machines, verb: Add machine, quantity: services, amount: hours, flag: leased, text: condition,
     group: shed, groups: [main barn, workshop, yard],
     label: model, names: [Tractor, Trailer, Telehandler, Combine, Cultivator, Corn planter, Sprayer, Spreader, Seed drill, Baler]}
