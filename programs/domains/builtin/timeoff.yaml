name: timeoff
titles: [Leavewell, Outofoffice Hub, Daysaway, Absently, Rotalark, Shiftmoor]
phrases: [covering for Sam, back on the 14th, can swap for Friday, doctor's note to follow]
entities:
  - {singular: absence, plural: absences, verb: Request leave, quantity: days, amount: allowance, flag: approved, text: handover,
     group: team, groups: [stores, office, warehouse],
     label: reason, names: [Holiday, House move, Hospital visit, Sick day, Study leave, Sabbatical, Parental leave, Personal day, Jury duty, Volunteering]}
  - {singular: shift, plural: shifts, verb: Add shift, quantity: staff, amount: hours, flag: published, text: duties,
     group: daypart, groups: [opening, middle, closing],
     label: post, names: [Front desk, Fitting rooms, Floor lead, Stockroom, Stock count, Security, Tills, Training, Cafe, Car park]}
  - {singular: swap, plural: swaps, verb: Offer swap, quantity: offers, amount: overtime, flag: agreed, text: message,
     group: week, groups: [this week, next week, next month],
     label: colleague, names: [Bao Tran, Barb Kelly, Basil Noor, Jo Finch, Joel Mbeki, Jodie Ray, Rhys Owen, Rhea Jain, Ruben Paz, Ulla Berg]}
