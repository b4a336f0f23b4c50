name: helpdesk
titles: [Tickettree, Deskwren, Replyard, Queuebird, Solvery, Helpharbor]
phrases: [cannot reproduce yet, waiting on the customer, escalating to tier two, fixed after a restart]
entities:
  - {singular: ticket, plural: tickets, verb: Open ticket, quantity: replies, amount: hours, flag: escalated, text: description,
     group: status, groups: [new, open, pending, solved],
     label: subject, names: [Login loop, Lost invoice, Locked account, Printer offline, Price mismatch, Profile missing, Email bounce, Empty export, Slow search, Sync paused]}
  - {singular: macro, plural: macros, verb: Create macro, quantity: uses, amount: minutes, flag: shared, text: body,
     group: team, groups: [billing, technical, sales],
     label: title, names: [Refund issued, Reset steps, Request logs, Close as solved, Clear cache, Confirm address, Welcome reply, Weekend hours, Follow up, Forward to sales]}
  - {singular: agent, plural: agents, verb: Invite agent, quantity: assigned, amount: rating, flag: online, text: bio,
     group: shift, groups: [early, day, night],
     label: name, names: [Priya Nair, Pedro Gomez, Petra Kral, Tom Walsh, Tomoko Ito, Tara Quinn, Nina Roth, Nick Adams, Nia Brooks, Eli Stone]}
