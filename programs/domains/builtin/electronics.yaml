name: electronics
titles: [Voltcart, Gadgetry Bay, Circuit Shelf, Plugwell, Ohmstore, Bytebarn]
phrases: [does it ship with a cable, screen has a dead pixel, need it by Friday, match the online price]
entities:
  - {singular: device, plural: devices, verb: Add to cart, quantity: units, amount: price, flag: refurbished, text: specs,
     group: category, groups: [computing, audio, home],
     label: model, names: [Laptop 13, Laptop 15, Laser printer, Monitor 27, Mouse, Modem, Soundbar, Smart plug, Smart watch, Tablet]}
  - {singular: repair, plural: repairs, verb: Book repair, quantity: parts, amount: quote, flag: covered, text: diagnosis,
     group: bench, groups: [intake, testing, finished],
     label: fault, names: [Cracked screen, Charging port, Camera blur, Battery swap, Boot loop, Broken hinge, Water damage, Weak signal, Fan noise, Faulty key]}
  - {singular: warranty, plural: warranties, verb: Add warranty, quantity: years, amount: premium, flag: transferable, text: conditions,
     group: level, groups: [basic, extended, accident],
     label: plan, names: [Phone care, Photo care, Printer care, TV cover, Tablet cover, Theft cover, Console plan, Computer plan, Appliance plan, Audio plan]}
