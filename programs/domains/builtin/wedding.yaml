name: wedding
titles: [Vowbook, Aisleway, Confettily, Knotted Plans, Bouquet Desk, Ever Afterly]
phrases: [cannot wait, seat away from the band, gluten free meal, deposit is paid]
entities:
  - {singular: guest, plural: guests, verb: Invite guest, quantity: companions, amount: gift, flag: attending, text: dietary,
     group: side, groups: [family, friends, work],
     label: name, names: [Aunt May, Aunt Rosa, Austin Reed, Uncle Joe, Uncle Raj, Una Byrne, Cousin Lily, Colin Frey, Cora Tan, Grandpa Lou]}
  - {singular: supplier, plural: suppliers, verb: Add supplier, quantity: meetings, amount: quote, flag: booked, text: notes,
     group: service, groups: [food, music, flowers],
     label: business, names: [Petal and Stem, Perfect Plates, Pearl Cars, Silver Strings, Silk Marquees, Simply Cakes, Golden Hour Photo, Good Times DJ, Glow Lights, Ink Invites]}
  - {singular: present, plural: presents, verb: Add to registry, quantity: wanted, amount: price, flag: claimed, text: message,
     group: room, groups: [kitchen, bedroom, garden],
     label: wish, names: [Toaster, Towels, Tool set, Blender, Blanket, Bird bath, Dinner plates, Dutch oven, Duvet, Vase]}
