name: petsitting
titles: [Walkies Club, Leashlark, Pawpal Stay, Fetchwell, Sitstay, Kennelly]
phrases: [pulls on the lead, half a cup at six, scared of thunder, had a great time]
entities:
  - {singular: walk, plural: walks, verb: Book walk, quantity: laps, amount: price, flag: solo, text: report,
     group: length, groups: [short, standard, long],
     label: dog, names: [Rex, Remy, Reggie, Poppy, Porter, Polo, Scout, Scooby, Sadie, Waffles]}
  - {singular: sitter, plural: sitters, verb: Add sitter, quantity: stays, amount: nightly, flag: vetted, text: experience,
     group: setting, groups: [house, flat, farm],
     label: name, names: [Amy Holt, Amal Nour, Amber Li, Josh Kerr, Josie Bain, Jon Vidal, Lily Oakes, Liam Cho, Lisa Maier, Pru Dent]}
  - {singular: treat, plural: treats, verb: Add treat, quantity: packets, amount: cost, flag: grainfree, text: ingredients,
     group: size, groups: [puppy, small, large],
     label: snack, names: [Chew stick, Chicken bites, Cheese bone, Dental chew, Duck strips, Salmon skin, Sweet potato, Sausage, Liver drops, Lamb ear]}
