name: garage
titles: [Wrenchly, Torquebook, Liftbay, Greasepit Pro, Sparkshop, Axle and Oil]
phrases: [rattles over bumps, call before any extra work, keep the old parts, pulls to the left]
entities:
  - {singular: repair, plural: repairs, verb: Open repair, quantity: hours, amount: labor, flag: approved, text: symptoms,
     group: bay, groups: [lift one, lift two, outside],
     label: work, names: [Brake pads, Brake fluid, Battery, Clutch, Coolant flush, Cam belt, Oil change, Oxygen sensor, Wheel alignment, Water pump]}
  - {singular: part, plural: parts, verb: Order part, quantity: quantity, amount: price, flag: original, text: fitment,
     group: shelf, groups: [engine, body, electrical],
     label: component, names: [Air filter, Alternator, Axle boot, Spark plug, Starter motor, Shock absorber, Fuel pump, Fan belt, Fuse, Radiator]}
  - {singular: customer, plural: customers, verb: Add customer, quantity: vehicles, amount: owing, flag: trade, text: history,
     group: contact, groups: [phone, text, email],
     label: name, names: [Hal Brandt, Hanna Ruiz, Hasan Ak, Meg Dolan, Mel Ortega, Metro Cabs, Stan Pike, Stella Yu, Steve Amos, Ida Lowe]}
