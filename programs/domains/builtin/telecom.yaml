name: telecom
titles: [Ringmoor Mobile, Signalbee, Dialwell, Roamly, Cellgrove, Talkline Go]
phrases: [keep my old number, no signal at home, abroad next month, cap the data]
entities:
  - {singular: line, plural: lines, verb: Add line, quantity: sims, amount: bill, flag: roaming, text: notes,
     group: plan, groups: [prepaid, monthly, business],
     label: holder, names: [Dad's phone, Dana, Data stick, Work phone, Watch, Workshop, Tablet, Tara, Travel spare, Alarm]}
  - {singular: bundle, plural: bundles, verb: Buy bundle, quantity: gigabytes, amount: price, flag: renewing, text: terms,
     group: validity, groups: [day, week, month],
     label: name, names: [Data boost, Data max, Day roamer, Talk 100, Talk world, Text pack, Social pack, Stream pack, Student mix, Night data]}
  - {singular: mast, plural: masts, verb: Add mast, quantity: antennas, amount: load, flag: online, text: access,
     group: band, groups: [low, mid, high],
     label: location, names: [Church tower, Chalk hill, Civic centre, Motorway 6, Moor top, Mall roof, Stadium, Station, Silo, Pier]}
