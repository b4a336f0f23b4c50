name: fleet
titles: [Axlebook, Fleetmoor, Odomate, Convoyer, Motorpool Hub, Haulsight]
phrases: [brakes feel soft, tyres due soon, keys are in the office, warning light is on]
entities:
  - {singular: vehicle, plural: vehicles, verb: Add vehicle, quantity: axles, amount: mileage, flag: roadworthy, text: defects,
     group: depot, groups: [east yard, west yard, port],
     label: unit, names: [Van 12, Van 14, Van 27, Truck 3, Truck 8, Trailer 5, Tanker 2, Pickup 6, Pickup 9, Minibus 1]}
  - {singular: inspection, plural: inspections, verb: Log inspection, quantity: faults, amount: cost, flag: cleared, text: findings,
     group: interval, groups: [daily, monthly, annual],
     label: check, names: [Brakes, Battery, Bodywork, Tyres, Tachograph, Tail lift, Lights, Load straps, Emissions, Engine oil]}
  - {singular: refuel, plural: refuels, verb: Record refuel, quantity: litres, amount: total, flag: verified, text: comment,
     group: fuel, groups: [diesel, petrol, electric],
     label: station, names: [Junction 4, Junction 19, Jetty Road, Northway, North Ring, Norton Services, Depot pump, Dell Garage, Dockside, Ferry Port]}
