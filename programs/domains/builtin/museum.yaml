name: museum
titles: [Curatory, Plinthwise, Gallerymoor, Accession Desk, Vitrine, Relicbook]
phrases: [keep out of sunlight, handle with gloves, label needs updating, on loan until May]
entities:
  - {singular: artifact, plural: artifacts, verb: Accession object, quantity: fragments, amount: valuation, flag: displayed, text: provenance,
     group: collection, groups: [ancient, textiles, maritime],
     label: title, names: [Bronze mirror, Bronze axe, Brooch, Clay tablet, Clay lamp, Cloak pin, Ship model, Shield boss, Silk banner, Astrolabe]}
  - {singular: exhibition, plural: exhibitions, verb: Plan exhibition, quantity: rooms, amount: budget, flag: touring, text: introduction,
     group: gallery, groups: [east, west, courtyard],
     label: theme, names: [Sea Roads, Secret Lives, Seeds, Light and Glass, Lost Cities, Looms, Ice Age, Iron Makers, Islands, Maps]}
  - {singular: tour, plural: tours, verb: Book tour, quantity: visitors, amount: fee, flag: guided, text: needs,
     group: language, groups: [English, French, sign language],
     label: party, names: [Year 4 class, Year 9 class, Youth club, History society, Highlights, Hidden stores, Family trail, Friends evening, Cruise group, Curator talk]}
