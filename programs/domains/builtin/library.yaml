name: library
titles: [Shelfmark, Lendleaf, Stackwell, Duedate Desk, Foliofind, Quietwing]
phrases: [spine is cracked, renew once more, large print wanted, left in the drop box]
entities:
  - {singular: book, plural: books, verb: Add book, quantity: copies, amount: fine, flag: available, text: synopsis,
     group: section, groups: [fiction, history, science, children],
     label: title, names: [Middlemarch, Moby Dick, Mansfield Park, Persuasion, Peter Pan, Paradise Lost, Dracula, Don Quixote, Dubliners, Emma]}
  - {singular: loan, plural: loans, verb: Lend item, quantity: renewals, amount: penalty, flag: overdue, text: remarks,
     group: branch, groups: [central, riverside, mobile],
     label: borrower, names: [Alice Dorn, Alan Pike, Alma Rios, Frank Ito, Freya Holm, Fran Osei, Vera Lang, Victor Paz, Vik Sethi, Hugo Best]}
  - {singular: event, plural: events, verb: Create event, quantity: seats, amount: donation, flag: full, text: blurb,
     group: audience, groups: [toddlers, teens, adults],
     label: topic, names: [Story time, Study hall, Stamp club, Poetry night, Podcast lab, Puppet show, Book swap, Board games, Coding club, Craft hour]}
