name: solar
titles: [Sunledger, Panelwise, Heliodesk, Rooftop Ray, Arraywatch, Photonry]
phrases: [shade after three, inverter shows a fault, roof is slate, clean in spring]
entities:
  - {singular: array, plural: arrays, verb: Add array, quantity: panels, amount: kilowatts, flag: exporting, text: survey,
     group: mount, groups: [roof, ground, carport],
     label: site, names: [South roof, South field, School hall, Barn east, Barn west, Boathouse, Depot, Dairy, Clinic, Clubhouse]}
  - {singular: battery, plural: batteries, verb: Add battery, quantity: cells, amount: capacity, flag: charging, text: notes,
     group: mode, groups: [backup, self use, trading],
     label: unit, names: [Garage pack, Garden pack, Gatehouse, Stack one, Stack two, Shed unit, Cellar bank, Cabin bank, Loft unit, Lab rack]}
  - {singular: quote, plural: quotes, verb: Create quote, quantity: visits, amount: total, flag: accepted, text: assumptions,
     group: finance, groups: [cash, loan, lease],
     label: customer, names: [Holm family, Holly Farm, Hope Church, Ruiz house, Rugby club, Rust Garage, Dale Dairy, Davis home, Dance studio, Ito house]}
