name: veterinary
titles: [Pawchart, Vetmeadow, Whiskerly, Furlong Vets, Snoutbook, Tailnote]
phrases: [limping since Monday, off her food, bites when scared, keep the cone on]
entities:
  - {singular: pet, plural: pets, verb: Register pet, quantity: visits, amount: weight, flag: neutered, text: history,
     group: species, groups: [dog, cat, rabbit, bird],
     label: name, names: [Bella, Benji, Biscuit, Milo, Misty, Mittens, Luna, Lucky, Lulu, Oscar]}
  - {singular: surgery, plural: surgeries, verb: Schedule surgery, quantity: nights, amount: estimate, flag: consented, text: aftercare,
     group: theatre, groups: [main, minor, dental],
     label: operation, names: [Spay, Splint, Splenectomy, Dental scale, Dewclaw removal, Cruciate repair, Cyst removal, Cesarean, Hernia repair, Hip pinning]}
  - {singular: remedy, plural: remedies, verb: Dispense remedy, quantity: tablets, amount: price, flag: controlled, text: dosage,
     group: form, groups: [tablet, liquid, spot-on],
     label: medicine, names: [Flea drops, Fluids, Fish oil, Wormer, Wound gel, Ear cleaner, Eye ointment, Electrolytes, Joint chews, Probiotic]}
