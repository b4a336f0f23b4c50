name: parking
titles: [Baywatcher, Kerbwise, Spotmoor, Parklark, Meterless, Stallfinder]
phrases: [machine was broken, near the lift please, staying overnight, van is over two metres]
entities:
  - {singular: stay, plural: stays, verb: Start parking, quantity: hours, amount: charge, flag: extended, text: note,
     group: level, groups: [street, lower, roof],
     label: garage, names: [Market Square, Marina, Main Street, Station north, Station south, Stadium, City Hall, Cinema, Civic Plaza, Hospital]}
  - {singular: fine, plural: fines, verb: Issue fine, quantity: notices, amount: penalty, flag: appealed, text: evidence,
     group: zone, groups: [red, blue, residents],
     label: offence, names: [Overstay, Outside bay, Obstruction, No ticket, No permit, Night ban, Loading bay, Lane blocked, Double parked, Disabled bay]}
  - {singular: car, plural: cars, verb: Add car, quantity: drivers, amount: balance, flag: electric, text: description,
     group: size, groups: [compact, saloon, van],
     label: nickname, names: [Blue hatch, Black estate, Big van, Red coupe, Rental, Runabout, Work van, White pickup, Wagon, Camper]}
