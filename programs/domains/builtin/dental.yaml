name: dental
titles: [Molarly, Brightbite, Flossboard, Enamel Desk, Cuspid Care, Grinwell]
phrases: [sensitive to cold, nervous patient, upper left molar, recall in six months]
entities:
  - {singular: treatment, plural: treatments, verb: Plan treatment, quantity: teeth, amount: fee, flag: insured, text: notes,
     group: quadrant, groups: [upper left, upper right, lower left, lower right],
     label: procedure, names: [Cleaning, Crown, Composite filling, Root canal, Retainer, Bridge, Bonding, Bitewing, Whitening, Wisdom extraction]}
  - {singular: recall, plural: recalls, verb: Send recall, quantity: reminders, amount: balance, flag: booked, text: message,
     group: interval, groups: [quarterly, half-yearly, yearly],
     label: patient, names: [Ben Ames, Beth Cruz, Bela Toth, Grace Yoon, Greg Hall, Gita Shah, Tim Oakes, Tina Ruiz, Tia Moore, Will Frey]}
  - {singular: material, plural: materials, verb: Restock material, quantity: boxes, amount: cost, flag: sterile, text: handling,
     group: cabinet, groups: [surgery, lab, hygiene],
     label: item, names: [Gloves, Gauze, Glass ionomer, Alginate, Amalgam, Anesthetic, Burs, Bibs, Bite blocks, Sealant]}
