name: school
titles: [Chalkline, Gradenest, Homeroom Hub, Slatebook, Bellwork, Classkite]
phrases: [show your working, due next Friday, good improvement, see me after class]
entities:
  - {singular: assignment, plural: assignments, verb: Set assignment, quantity: attempts, amount: points, flag: published, text: instructions,
     group: subject, groups: [maths, science, english, history],
     label: title, names: [Fractions quiz, French Revolution, Frog life cycle, Poetry essay, Polygons, Population map, Reading log, Reflection task, Lab report, Long division]}
  - {singular: student, plural: students, verb: Enroll student, quantity: absences, amount: average, flag: enrolled, text: remarks,
     group: year, groups: [seventh, eighth, ninth],
     label: name, names: [Ava Kim, Aaron Bell, Aisha Khan, Mia Torres, Milo Grant, Mina Park, Noah Webb, Nora Lind, Zoe Hart, Zain Malik]}
  - {singular: trip, plural: trips, verb: Plan trip, quantity: chaperones, amount: cost, flag: approved, text: itinerary,
     group: term, groups: [autumn, spring, summer],
     label: venue, names: [Science museum, Sculpture park, Sea life centre, City farm, City hall, Castle ruins, Planetarium, Playhouse, Botanic garden, Bakery tour]}
