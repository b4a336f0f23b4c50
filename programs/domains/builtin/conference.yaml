name: conference
titles: [Lanyardly, Keynotery, Summitmoor, Trackroom, Badgewell, Plenary Desk]
phrases: [needs a clicker, slides to follow, room was too small, arriving the night before]
entities:
  - {singular: talk, plural: talks, verb: Submit talk, quantity: speakers, amount: minutes, flag: recorded, text: abstract,
     group: track, groups: [main, workshop, lightning],
     label: title, names: [Scaling teams, Scaling search, Security basics, Design systems, Debugging live, Data ethics, Opening keynote, Open source money, Testing myths, Tiny models]}
  - {singular: attendee, plural: attendees, verb: Register attendee, quantity: workshops, amount: paid, flag: checkedin, text: needs,
     group: tier, groups: [student, standard, patron],
     label: name, names: [Akira Mori, Akua Boateng, Aksel Moe, Dana Wolf, Dante Ricci, Daria Popa, Mei Lin, Mehdi Saad, Megan Roe, Finn Burke]}
  - {singular: booth, plural: booths, verb: Book booth, quantity: tables, amount: fee, flag: powered, text: requirements,
     group: hall, groups: [hall A, hall B, foyer],
     label: exhibitor, names: [Cloud Nine, Clover Data, Click Labs, Stack Press, Startup Row, Steel Cable, Nova Chips, Node Works, Hire Hub, Hexagon]}
