name: charging
titles: [Plugmoor, Amperoute, Chargelark, Kilowatt Stop, Socketeer, Juicepoint]
phrases: [cable is stuck, slower than rated, blocked by a van, stop at eighty percent]
entities:
  - {singular: charger, plural: chargers, verb: Add charger, quantity: plugs, amount: kilowatts, flag: occupied, text: directions,
     group: connector, groups: [slow, fast, rapid],
     label: location, names: [Mall deck, Main depot, Marina lot, Highway 9, High school, Hilltop inn, Town hall, Tower garage, Ferry port, Farm shop]}
  - {singular: topup, plural: topups, verb: Start charging, quantity: stops, amount: cost, flag: finished, text: note,
     group: tariff, groups: [standard, overnight, member],
     label: vehicle, names: [City hatch, City van, Coupe, Family SUV, Fleet 12, Fleet 15, Taxi 4, Taxi 7, Tourer, Scooter]}
  - {singular: fault, plural: faults, verb: Report fault, quantity: reports, amount: downtime, flag: cleared, text: details,
     group: priority, groups: [low, normal, high],
     label: symptom, names: [Screen blank, Screen frozen, Socket damaged, Cable cut, Cable locked, Cooling fan, No power, No network, Overheating, Output low]}
