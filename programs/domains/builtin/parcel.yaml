name: parcel
titles: [Parcelpine, Trackwren, Postahead, Boxhop, Lastmile Lane, Sendwell]
phrases: [leave with a neighbour, this side up, nobody was home, address looks wrong]
entities:
  - {singular: shipment, plural: shipments, verb: Create shipment, quantity: boxes, amount: postage, flag: insured, text: instructions,
     group: service, groups: [ground, express, overnight],
     label: recipient, names: [Dana Fields, Dario Neri, Dawn Healy, Felix Braun, Fern Adler, Femi Ojo, Rita Sousa, Rick Olsen, Rin Kato, Gus Meyer]}
  - {singular: route, plural: routes, verb: Plan route, quantity: stops, amount: distance, flag: dispatched, text: remarks,
     group: depot, groups: [north hub, south hub, airport],
     label: area, names: [Hillside, High Street, Highland Park, Riverside, Ring Road, Ridgeway, Westgate, West End, Wharf, Old Town]}
  - {singular: locker, plural: lockers, verb: Add locker, quantity: doors, amount: rent, flag: online, text: access,
     group: size, groups: [small, medium, large],
     label: location, names: [Station east, Station west, Stadium, Campus, Car park, Canal Street, Mall entrance, Market hall, Marina, Town library]}
