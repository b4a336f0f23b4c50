name: auction
titles: [Gavelry, Bidmoor, Lotwatch, Hammerfall, Paddleup, Going Twice]
phrases: [small chip on the rim, provenance on file, collection only, reserve is firm]
entities:
  - {singular: lot, plural: lots, verb: List lot, quantity: bids, amount: estimate, flag: reserved, text: condition,
     group: department, groups: [art, jewellery, furniture],
     label: title, names: [Silver teapot, Silk rug, Signed print, Oil portrait, Oak chest, Opal ring, Brass clock, Bronze horse, Bone china, Map of Peru]}
  - {singular: bid, plural: bids, verb: Place bid, quantity: increments, amount: maximum, flag: absentee, text: note,
     group: channel, groups: [room, phone, online],
     label: bidder, names: [Paddle 14, Paddle 22, Paddle 87, Gallery Roth, Galerie Sud, Gale Trust, Mr Imai, Mrs Cobb, Ms Varga, Estate buyer]}
  - {singular: consignment, plural: consignments, verb: Consign item, quantity: objects, amount: commission, flag: signed, text: provenance,
     group: sale, groups: [spring, summer, winter],
     label: seller, names: [Abbott estate, Abbey School, Adler family, Lowell House, Lord Antiques, Lomax trust, Finch estate, Field Museum shop, Fisher heirs, Quinn collection]}
