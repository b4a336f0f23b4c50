name: university
titles: [Quadrangle, Registrarly, Campuswick, Semestry, Creditline U, Provost Desk]
phrases: [clashes with my lab, need an extension, waiver was approved, see the syllabus]
entities:
  - {singular: module, plural: modules, verb: Register, quantity: credits, amount: tuition, flag: elective, text: syllabus,
     group: faculty, groups: [arts, science, law],
     label: title, names: [Microeconomics, Microbiology, Medieval history, Calculus, Cell biology, Contract law, Linear algebra, Linguistics, Logic, Ethics]}
  - {singular: thesis, plural: theses, verb: Submit thesis, quantity: chapters, amount: mark, flag: submitted, text: abstract,
     group: degree, groups: [bachelor, master, doctorate],
     label: topic, names: [Coral decline, Court reform, Code switching, Urban heat, Urban foxes, Union history, Solar storage, Soil carbon, Social trust, Graph colouring]}
  - {singular: scholarship, plural: scholarships, verb: Apply, quantity: awards, amount: stipend, flag: renewable, text: eligibility,
     group: basis, groups: [merit, need, sport],
     label: fund, names: [Dean's list, Dean's travel, Diversity fund, Alumni gift, Athletics, Arts bursary, Research grant, Rural access, Returning learner, First generation]}
