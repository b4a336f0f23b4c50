name: energy
titles: [Wattmoor, Gridlark, Meterly, Kilowise, Brightcurrent, Voltwell Home]
phrases: [meter is in the garage, bill seems high, moving out in May, power flickered twice]
entities:
  - {singular: reading, plural: readings, verb: Submit reading, quantity: dials, amount: usage, flag: estimated, text: comment,
     group: fuel, groups: [electric, gas, heat],
     label: meter, names: [Main house, Main shop, Mill annex, Garage, Garden flat, Guest wing, Basement, Barn, Back office, Workshop]}
  - {singular: tariff, plural: tariffs, verb: Switch tariff, quantity: months, amount: rate, flag: fixed, text: terms,
     group: band, groups: [peak, off-peak, flat],
     label: plan, names: [Green fixed, Green flex, Go electric, Night saver, Nest egg, Standard, Smart hours, Solar export, Weekend free, Winter cap]}
  - {singular: outage, plural: outages, verb: Report outage, quantity: crews, amount: hours, flag: planned, text: update,
     group: cause, groups: [storm, equipment, works],
     label: area, names: [Hill Road, Hilltop, Hythe Lane, Canal side, Castle ward, Cannery Row, Westfield, West Quay, Weir Street, Airport]}
