name: fishery
titles: [Catchlog, Netmoor, Trawlwise, Quotabook, Dockscale, Saltline]
phrases: [swell is building, iced at sea, net needs mending, back by the evening tide]
entities:
  - {singular: landing, plural: landings, verb: Record landing, quantity: boxes, amount: kilos, flag: graded, text: remarks,
     group: gear, groups: [trawl, line, pot],
     label: species, names: [Haddock, Hake, Halibut, Cod, Crab, Conger, Mackerel, Monkfish, Mullet, Plaice]}
  - {singular: boat, plural: boats, verb: Register boat, quantity: crew, amount: tonnage, flag: licensed, text: notes,
     group: harbor, groups: [north quay, cove, estuary],
     label: name, names: [Girl Rona, Girl Maeve, Good Intent, Silver Spray, Silver Darling, Sea Pink, Boy Callum, Bounty, Provider, Prosper]}
  - {singular: pen, plural: pens, verb: Stock pen, quantity: feeds, amount: biomass, flag: treated, text: health,
     group: stage, groups: [smolt, grower, harvest],
     label: cage, names: [Loch 1, Loch 2, Lee shore, Sound 3, Sound 4, Skerry, Bay 5, Bay 6, Narrows, Nursery]}
