name: laundry
titles: [Sudsy Lane, Foldwell, Pressbox Clean, Rinsecycle, Hamperhop, Starchly]
phrases: [wine stain on the cuff, no starch, hang do not fold, unscented please]
entities:
  - {singular: garment, plural: garments, verb: Add garment, quantity: pieces, amount: price, flag: delicate, text: stains,
     group: process, groups: [wash, dry clean, press],
     label: article, names: [Shirt, Sheets, Silk dress, Suit, Trousers, Towels, Tie, Coat, Curtains, Cushion covers]}
  - {singular: pickup, plural: pickups, verb: Schedule pickup, quantity: bags, amount: fee, flag: express, text: instructions,
     group: window, groups: [early, midday, late],
     label: address, names: [Birch Road 5, Bishop Court, Bay Hotel, Lime Street 20, Linden Spa, Lock House, Grove Gym, Grange Flats, Green Lane 8, Quay Inn]}
  - {singular: washer, plural: washers, verb: Add washer, quantity: cycles, amount: kilos, flag: busy, text: service,
     group: program, groups: [cotton, wool, quick],
     label: machine, names: [Front 1, Front 2, Front 3, Back 1, Back 2, Big drum, Dryer 1, Dryer 2, Duvet drum, Steam press]}
