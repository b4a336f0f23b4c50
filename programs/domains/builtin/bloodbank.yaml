name: bloodbank
titles: [Donorline, Vitalvein, Pintwell, Crossmatch Desk, Redcell Hub, Lifedrop]
phrases: [felt faint afterwards, left arm preferred, travelled recently, keep at four degrees]
entities:
  - {singular: donor, plural: donors, verb: Register donor, quantity: donations, amount: hemoglobin, flag: eligible, text: screening,
     group: type, groups: [A, B, AB, O],
     label: name, names: [Grace Amadi, Graham Poole, Greta Nyman, Luis Mora, Lucy Tang, Luka Horvat, Sana Mir, Sandy Bell, Santi Rey, Wim Peters]}
  - {singular: drive, plural: drives, verb: Plan drive, quantity: beds, amount: litres, flag: mobile, text: logistics,
     group: region, groups: [city, county, campus],
     label: venue, names: [Town hall, Tech park, Tennis club, Fire station, Ferry terminal, Factory canteen, College gym, Community hub, Mosque hall, Mall atrium]}
  - {singular: order, plural: orders, verb: Order blood, quantity: bags, amount: charge, flag: crossmatched, text: indication,
     group: urgency, groups: [routine, same day, emergency],
     label: component, names: [Red cells, Red cells washed, Rare units, Platelets, Plasma, Pooled platelets, Cryoprecipitate, Cord blood, Whole blood, White cells]}
