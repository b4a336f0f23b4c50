name: bikeshare
titles: [Pedalpool, Spokely, Dockhop, Freewheel City, Chainlark, Saddleup]
phrases: [seat will not adjust, dock did not beep, flat rear tyre, great ride]
entities:
  - {singular: bike, plural: bikes, verb: Add bike, quantity: rides, amount: charge, flag: locked, text: faults,
     group: kind, groups: [classic, electric, cargo],
     label: frame, names: [CL-104, CL-118, CL-230, EB-011, EB-042, EB-077, CG-003, CG-009, TR-501, TR-502]}
  - {singular: station, plural: stations, verb: Add station, quantity: docks, amount: usage, flag: open, text: notes,
     group: district, groups: [centre, riverside, campus],
     label: corner, names: [Park Gate, Park Lane, Pier Head, Canal Bridge, Castle Steps, Cathedral, Union Street, University, Underground, Zoo]}
  - {singular: trip, plural: trips, verb: Start trip, quantity: pauses, amount: cost, flag: ended, text: feedback,
     group: plan, groups: [single, day, annual],
     label: route, names: [To work, To school, Town loop, River path, Ring trail, Ridge climb, Market run, Museum tour, Home, Harbor loop]}
