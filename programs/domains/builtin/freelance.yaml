name: freelance
titles: [Gigmoor, Soloist Desk, Retainerly, Hourlark, Briefcase Bay, Indiework]
phrases: [can start on Monday, two rounds of changes, scope has grown, thanks for the prompt payment]
entities:
  - {singular: gig, plural: gigs, verb: Post gig, quantity: proposals, amount: budget, flag: fixed, text: brief,
     group: skill, groups: [writing, design, development],
     label: title, names: [Logo design, Landing page, Legal review, Blog posts, Book cover, Bug fixing, Voice over, Video edit, Data entry, Deck polish]}
  - {singular: timesheet, plural: timesheets, verb: Log time, quantity: days, amount: rate, flag: submitted, text: summary,
     group: week, groups: [current, previous, older],
     label: client, names: [Oak Media, Oasis Spa, Orbit Apps, Fern Foods, Ferry Tours, Fjord Labs, Tidal Books, Tiger Gym, Tin Roof Cafe, Juno]}
  - {singular: payout, plural: payouts, verb: Request payout, quantity: attempts, amount: amount, flag: released, text: memo,
     group: method, groups: [bank, wallet, cheque],
     label: milestone, names: [Deposit, Design stage, Delivery, First draft, Final files, Fixes, Retainer May, Retainer June, Rush fee, Kickoff]}
