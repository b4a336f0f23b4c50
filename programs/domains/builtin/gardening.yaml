name: gardening
titles: [Plotmoss, Seedlark, Trowelly, Greenthumb Log, Bedrows, Sowwell]
phrases: [slugs again, water every other day, first true leaves, cover if it freezes]
entities:
  - {singular: plant, plural: plants, verb: Add plant, quantity: seedlings, amount: height, flag: perennial, text: care,
     group: light, groups: [sun, part shade, shade],
     label: name, names: [Tomato, Thyme, Turnip, Basil, Bean, Beetroot, Lavender, Lettuce, Leek, Rhubarb]}
  - {singular: bed, plural: beds, verb: Add bed, quantity: rows, amount: area, flag: mulched, text: history,
     group: soil, groups: [clay, loam, sandy],
     label: plot, names: [Front border, Fruit cage, Fence strip, Raised one, Raised two, Rockery, Herb spiral, Hot bed, Greenhouse, Gravel patch]}
  - {singular: chore, plural: chores, verb: Add chore, quantity: repeats, amount: minutes, flag: done, text: tips,
     group: season, groups: [spring, summer, autumn],
     label: job, names: [Prune roses, Prick out, Plant bulbs, Weed paths, Water pots, Wash pots, Mow, Mulch, Sow peas, Stake dahlias]}
