name: furniture
titles: [Oakhaus, Dovetailed, Roomwright, Sofaloft, Joinery Lane, Nookery]
phrases: [third floor no lift, measure the doorway, take the old one away, matte finish please]
entities:
  - {singular: piece, plural: pieces, verb: Add piece, quantity: quantity, amount: price, flag: assembled, text: dimensions,
     group: room, groups: [living, bedroom, office],
     label: model, names: [Bookcase, Bed frame, Bench, Sofa, Sideboard, Stool, Desk, Dining table, Dresser, Armchair]}
  - {singular: swatch, plural: swatches, verb: Request swatch, quantity: samples, amount: surcharge, flag: washable, text: care,
     group: tone, groups: [warm, cool, neutral],
     label: fabric, names: [Velvet moss, Velvet navy, Vintage tan, Linen sand, Linen slate, Leather black, Cord rust, Cotton ivory, Canvas grey, Tweed]}
  - {singular: assembly, plural: assemblies, verb: Book assembly, quantity: fitters, amount: fee, flag: scheduled, text: access,
     group: slot, groups: [morning, afternoon, evening],
     label: job, names: [Wardrobe, Wall shelves, Wall bed, Kitchen island, King bed, Kids bunk, Media unit, Mirror, Garden set, Glass cabinet]}
