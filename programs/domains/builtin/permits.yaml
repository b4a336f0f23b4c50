name: permits
titles: [Civicdesk, Permitry, Townhall Online, Zonewell, Clerkline, Borough Portal]
phrases: [site plan attached, neighbours were notified, resubmit with drawings, fee was waived]
entities:
  - {singular: permit, plural: permits, verb: Apply for permit, quantity: drawings, amount: fee, flag: granted, text: conditions,
     group: ward, groups: [north ward, old town, harbor],
     label: project, names: [Deck extension, Demolition, Driveway, Solar panels, Shop sign, Street party, Fence, Food truck, Film shoot, Loft conversion]}
  - {singular: complaint, plural: complaints, verb: Report problem, quantity: reports, amount: estimate, flag: resolved, text: details,
     group: service, groups: [roads, parks, waste],
     label: problem, names: [Pothole, Potted tree down, Playground damage, Street light, Stray dog, Storm drain, Graffiti, Glass on path, Missed bin, Noise]}
  - {singular: hearing, plural: hearings, verb: Schedule hearing, quantity: speakers, amount: minutes, flag: public, text: agenda,
     group: committee, groups: [planning, licensing, finance],
     label: item, names: [Bike lanes, Bar licence, Budget draft, Rezoning, Rent rules, Road closure, Park plan, Parking fees, Pool hours, Tree order]}
