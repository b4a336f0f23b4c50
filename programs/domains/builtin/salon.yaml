name: salon
titles: [Snipwell, Chairtime, Glossbook, Tressly, Blowdry Desk, Mirrorlane]
phrases: [just a trim, same colour as last time, sensitive scalp, running ten minutes late]
entities:
  - {singular: appointment, plural: appointments, verb: Book appointment, quantity: services, amount: total, flag: arrived, text: formula,
     group: stylist, groups: [junior, senior, director],
     label: client, names: [Bianca Rae, Bill Hurst, Bina Shah, Chloe Park, Chad Ellis, Cher Dumas, Nat Cole, Nadia Hale, Nancy Vu, Zara Ott]}
  - {singular: treatment, plural: treatments, verb: Add treatment, quantity: steps, amount: price, flag: popular, text: description,
     group: area, groups: [hair, nails, skin],
     label: name, names: [Balayage, Blow dry, Beard trim, Manicure, Massage, Makeup, Perm, Pedicure, Peel, Facial]}
  - {singular: product, plural: products, verb: Sell product, quantity: bottles, amount: retail, flag: professional, text: directions,
     group: range, groups: [care, styling, colour],
     label: item, names: [Shampoo, Shine spray, Serum, Conditioner, Curl cream, Clay, Hair mask, Heat shield, Toner, Texture mist]}
