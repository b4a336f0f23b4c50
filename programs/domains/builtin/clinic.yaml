name: clinic
titles: [Carewick, Wardlight, Vitalboard, Chartfinch, Medgrove, Pulsedesk]
phrases: [fasting since midnight, follow up in two weeks, needs an interpreter, pain is easing]
entities:
  - {singular: appointment, plural: appointments, verb: Book visit, quantity: slots, amount: fee, flag: confirmed, text: reason,
     group: specialty, groups: [general, cardiology, skin],
     label: patient, names: [Helen Ward, Henry Cole, Hema Iyer, Carlos Vega, Cara Dunn, Cathy Liu, Ivan Petrov, Iris Long, Isaac Stern, Ruth Amin]}
  - {singular: test, plural: tests, verb: Order test, quantity: vials, amount: charge, flag: fasting, text: findings,
     group: priority, groups: [routine, soon, urgent],
     label: panel, names: [Lipid panel, Liver function, Lipase, Thyroid, Throat swab, Troponin, Blood count, Blood sugar, Ferritin, Folate]}
  - {singular: referral, plural: referrals, verb: Refer patient, quantity: visits, amount: estimate, flag: accepted, text: summary,
     group: region, groups: [local, county, national],
     label: service, names: [Physiotherapy, Psychiatry, Podiatry, Neurology, Nephrology, Nutrition, Oncology, Orthopedics, Optometry, Audiology]}
