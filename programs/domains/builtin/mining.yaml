name: mining
titles: [Orebody, Pitwise, Lodestar Ops, Drillcore, Seamline, Haulroad]
phrases: [water in the hole, clear the area by noon, grade is better than modelled, berm needs repair]
entities:
  - {singular: hole, plural: holes, verb: Plan hole, quantity: cores, amount: depth, flag: logged, text: lithology,
     group: rig, groups: [diamond, rotary, auger],
     label: collar, names: [DD-101, DD-102, DD-140, RC-210, RC-211, RC-305, GT-007, GT-012, AC-550, AC-551]}
  - {singular: stockpile, plural: stockpiles, verb: Add stockpile, quantity: loaders, amount: tonnes, flag: blended, text: remarks,
     group: grade, groups: [high, low, waste],
     label: name, names: [Crusher feed, Coarse ore, Copper fines, North dump, North pad, Nickel ore, Run of mine, Rail pad, Reject, Topsoil]}
  - {singular: blast, plural: blasts, verb: Schedule blast, quantity: rows, amount: charge, flag: fired, text: plan,
     group: pit, groups: [main, east, satellite],
     label: bench, names: [Bench 410, Bench 420, Bench 455, Ramp cut, Ramp toe, Ridge trim, Wall trim, West cutback, Sump, Slot]}
