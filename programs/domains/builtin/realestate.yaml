name: realestate
titles: [Doorstepper, Listwell Homes, Gablefind, Keyturn, Hearthmap, Plotline Realty]
phrases: [needs a new roof, chain free, south facing garden, buyer is flexible]
entities:
  - {singular: listing, plural: listings, verb: Publish listing, quantity: bedrooms, amount: price, flag: featured, text: description,
     group: kind, groups: [house, flat, land],
     label: address, names: [Maple Street 12, Market Lane 4, Marina View 9, Oak Avenue 31, Orchard Way 7, Old Mill 2, Church Road 18, Cherry Close 5, Chapel Hill 40, Elm Court 3]}
  - {singular: viewing, plural: viewings, verb: Book viewing, quantity: attendees, amount: budget, flag: confirmed, text: feedback,
     group: slot, groups: [morning, afternoon, weekend],
     label: visitor, names: [The Nolans, The Parks, The Singhs, Dev Kapoor, Denise Roy, Derek Shaw, Lucy Amato, Luis Prado, Luke Hale, Yara Saleh]}
  - {singular: offer, plural: offers, verb: Make offer, quantity: conditions, amount: amount, flag: cash, text: terms,
     group: status, groups: [submitted, countered, accepted],
     label: buyer, names: [Brook Holdings, Brian Tull, Bria Knox, Cole Family, Cora Weiss, Corner Homes, Nadia Faris, Nate Young, Naomi Pell, Ezra Gold]}
