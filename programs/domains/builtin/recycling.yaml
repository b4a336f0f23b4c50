name: recycling
titles: [Binday, Sortwell, Reloop Desk, Kerbside Hub, Scrapmoor, Wastenot Works]
phrases: [bin was not emptied, contaminated with food, behind the gate, lid is broken]
entities:
  - {singular: collection, plural: collections, verb: Book collection, quantity: bins, amount: weight, flag: missed, text: notes,
     group: stream, groups: [paper, glass, garden],
     label: street, names: [Acacia Road, Abbey Close, Albert Street, Mill Lane, Minster Way, Moor View, Queens Drive, Quarry Hill, Tanner Row, Temple Street]}
  - {singular: bale, plural: bales, verb: Add bale, quantity: stacks, amount: price, flag: sold, text: inspection,
     group: quality, groups: [clean, mixed, rejected],
     label: material, names: [Aluminium, Aerosols, Appliances, Clear glass, Clear film, Corrugated, Newsprint, Nylon, Steel cans, Soft plastic]}
  - {singular: skip, plural: skips, verb: Order skip, quantity: lifts, amount: hire, flag: permitted, text: placement,
     group: size, groups: [mini, midi, builder],
     label: customer, names: [Hill Builders, Hilda Moss, High School, Rose Cafe, Roof Right, Royal Hotel, Park Dental, Paul Grey, Parish Hall, Zinc Works]}
