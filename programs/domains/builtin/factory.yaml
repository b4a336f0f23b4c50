name: factory
titles: [Linewright, Shopfloorly, Taktboard, Millgate, Batchworks, Gearhouse]
phrases: [changeover at two, scrap rate is up, guard is loose, waiting for material]
entities:
  - {singular: job, plural: jobs, verb: Release job, quantity: runs, amount: cost, flag: released, text: instructions,
     group: line, groups: [press, machining, assembly],
     label: part, names: [Gear housing, Gear shaft, Gasket, Bracket, Brake disc, Bearing cap, Valve body, Valve stem, Vent cover, Flange]}
  - {singular: stoppage, plural: stoppages, verb: Log stoppage, quantity: occurrences, amount: minutes, flag: planned, text: countermeasure,
     group: shift, groups: [first, second, third],
     label: cause, names: [Tool change, Tool break, Training, Jam, Jig repair, Material short, Motor trip, Maintenance, Power dip, Paint cure]}
  - {singular: gauge, plural: gauges, verb: Add gauge, quantity: checks, amount: tolerance, flag: calibrated, text: remarks,
     group: cell, groups: [inspection, line side, lab],
     label: tool, names: [Caliper, Caliper long, Comparator, Micrometer, Microscope, Master ring, Torque wrench, Thread gauge, Height gauge, Hardness tester]}
