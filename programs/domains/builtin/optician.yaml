name: optician
titles: [Lenswell, Clearsight Desk, Framery, Focalpoint Eyes, Specsmith, Irisbook]
phrases: [headaches when reading, frames slip down, drives at night, ready in a week]
entities:
  - {singular: frame, plural: frames, verb: Add frame, quantity: stock, amount: price, flag: rimless, text: fitting,
     group: material, groups: [acetate, metal, titanium],
     label: model, names: [Aviator, Avalon, Archer, Round classic, Round slim, Rowan, Cat eye, Camden, Carter, Wayside]}
  - {singular: exam, plural: exams, verb: Book exam, quantity: tests, amount: fee, flag: dilated, text: findings,
     group: kind, groups: [routine, contact lens, child],
     label: patient, names: [Beth Amos, Bernard Oh, Betty Cruz, Kyle Dunn, Kyra Shah, Kylie Fenn, Rosa Klein, Roger Tam, Ronan Fay, Ugo Neri]}
  - {singular: lens, plural: lenses, verb: Order lenses, quantity: pairs, amount: cost, flag: coated, text: instructions,
     group: index, groups: [standard, thin, ultra thin],
     label: design, names: [Single vision, Sport wrap, Sun tint, Bifocal, Blue filter, Progressive, Polarised, Photochromic, Daily contacts, Driving]}
