name: carrental
titles: [Keyhop, Drivaway, Rentwheel, Roadlark, Gloveboxer, Milewide]
phrases: [scratch on the rear door, returning after hours, automatic only, tank is full]
entities:
  - {singular: rental, plural: rentals, verb: Reserve car, quantity: days, amount: rate, flag: insured, text: remarks,
     group: branch, groups: [airport, downtown, station],
     label: model, names: [Compact, Convertible, Cargo van, Sedan, Seven seater, Sports coupe, Minivan, Mini, Midsize SUV, Pickup]}
  - {singular: extra, plural: extras, verb: Add extra, quantity: quantity, amount: price, flag: prepaid, text: details,
     group: kind, groups: [safety, comfort, cover],
     label: option, names: [Child seat, Chains, Charger, Roof box, Roadside help, Route planner, Second driver, Ski rack, Snow tyres, Wifi]}
  - {singular: damage, plural: damages, verb: Record damage, quantity: marks, amount: excess, flag: charged, text: description,
     group: severity, groups: [light, moderate, heavy],
     label: area, names: [Front bumper, Front wheel, Fuel cap, Rear door, Rear light, Roof, Windscreen, Wing mirror, Wiper, Seat]}
