name: pharmacy
titles: [Pillarbox Rx, Dosewell, MortarDesk, Refillo, Scriptline, Apothecairn]
phrases: [take with food, call the prescriber first, patient prefers liquid, pickup after five]
entities:
  - {singular: prescription, plural: prescriptions, verb: Fill prescription, quantity: refills, amount: copay, flag: urgent, text: directions,
     group: stage, groups: [received, filling, ready],
     label: drug, names: [Amoxicillin, Amlodipine, Amiodarone, Atorvastatin, Metformin, Metoprolol, Methotrexate, Lisinopril, Lithium, Losartan]}
  - {singular: supply, plural: supplies, verb: Order supply, quantity: packs, amount: price, flag: stocked, text: remarks,
     group: aisle, groups: [first aid, allergy, vitamins],
     label: product, names: [Bandages, Bandage tape, Baby wipes, Cough syrup, Cotton pads, Cold pack, Saline spray, Sanitizer, Sunscreen, Syringes]}
  - {singular: vaccination, plural: vaccinations, verb: Book vaccination, quantity: doses, amount: fee, flag: consented, text: reaction,
     group: site, groups: [counter, clinic room, outreach],
     label: vaccine, names: [Hepatitis A, Hepatitis B, HPV, Measles, Meningococcal, Tetanus, Typhoid, Influenza, Rabies, Rotavirus]}
