name: tenancy
titles: [Rentroll, Leasewell, Landlordly, Doorledger, Tenantry, Flatkeeper]
phrases: [heating is not working, rent will be two days late, renewing for a year, spare key returned]
entities:
  - {singular: lease, plural: leases, verb: Create lease, quantity: occupants, amount: rent, flag: guaranteed, text: terms,
     group: building, groups: [Elm House, Mill Court, The Yard],
     label: tenant, names: [Carla Mendes, Carl Young, Cass Obi, Imran Butt, Imogen Lee, Immy Shaw, Pat Doyle, Paola Rizzi, Parker Jones, Zed Hill]}
  - {singular: request, plural: requests, verb: Request repair, quantity: visits, amount: cost, flag: emergency, text: description,
     group: status, groups: [reported, booked, fixed],
     label: problem, names: [Boiler fault, Blocked sink, Broken blind, Mould, Mice, Mailbox lock, Door buzzer, Dripping tap, Dryer, Lift stuck]}
  - {singular: unit, plural: units, verb: Add unit, quantity: rooms, amount: deposit, flag: vacant, text: inventory,
     group: floor, groups: [ground, middle, top],
     label: flat, names: [Flat 1A, Flat 2B, Flat 3C, Studio 4, Studio 5, Shop front, Loft east, Loft west, Lodge, Basement]}
