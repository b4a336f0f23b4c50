name: selfstorage
titles: [Lockaway, Spareroom Units, Stowmoor, Cubbyhold, Boxroom Bay, Keepwell Storage]
phrases: [lost my padlock key, moving in on Saturday, need a trolley, door sticks]
entities:
  - {singular: unit, plural: units, verb: Rent unit, quantity: shelves, amount: rent, flag: heated, text: contents,
     group: size, groups: [locker, room, garage],
     label: number, names: [A101, A102, A215, B110, B118, B240, C005, C012, D300, D301]}
  - {singular: move, plural: moves, verb: Book move, quantity: helpers, amount: quote, flag: confirmed, text: inventory,
     group: direction, groups: [in, out, transfer],
     label: customer, names: [Tess Ward, Ted Okafor, Terra Books, Colin Marr, Cora Diaz, Corner Gallery, Hugh Lamb, Huda Nasser, Hub Theatre, Ines Roca]}
  - {singular: supply, plural: supplies, verb: Sell supplies, quantity: packs, amount: price, flag: recycled, text: details,
     group: shelf, groups: [boxes, wrap, locks],
     label: item, names: [Box small, Box large, Bubble wrap, Padlock, Packing tape, Paper, Mattress bag, Marker, Dust sheet, Dolly]}
