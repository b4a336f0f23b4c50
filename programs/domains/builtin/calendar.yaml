name: calendar
titles: [Slotwise, Daygrid, Whenly, Agendary, Meetmoor, Hourglade]
phrases: [moved to three, bring the slides, dial in if remote, agenda to follow]
entities:
  - {singular: meeting, plural: meetings, verb: Create meeting, quantity: invitees, amount: duration, flag: recurring, text: agenda,
     group: calendar, groups: [work, home, shared],
     label: title, names: [Planning, Platform sync, Play rehearsal, Budget review, Board prep, Book club, Design critique, Dentist, Demo day, Yoga]}
  - {singular: room, plural: rooms, verb: Reserve room, quantity: chairs, amount: rate, flag: video, text: equipment,
     group: floor, groups: [ground, first, second],
     label: name, names: [Aspen, Alder, Acacia, Birch, Beech, Banyan, Cedar, Cypress, Chestnut, Maple]}
  - {singular: poll, plural: polls, verb: Start poll, quantity: options, amount: turnout, flag: closed, text: details,
     group: visibility, groups: [team, guests, public],
     label: question, names: [Offsite dates, Office day, Onboarding slot, Team dinner, Training week, Town hall, Retro time, Review day, Holiday party, Hack week]}
