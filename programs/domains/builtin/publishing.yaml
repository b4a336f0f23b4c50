name: publishing
titles: [Galleyproof, Imprintly, Manuscriptory, Spinewell, Pagewright, Colophon Desk]
phrases: [chapter six drags, cover is approved, index still to come, strong voice]
entities:
  - {singular: manuscript, plural: manuscripts, verb: Add manuscript, quantity: chapters, amount: advance, flag: acquired, text: assessment,
     group: genre, groups: [crime, memoir, fantasy],
     label: title, names: [The Salt Road, The Quiet Year, The Ninth Key, Winter Bees, Wild Orchard, Witness Box, Glass Harbor, Glow Worms, Gold Dust, Afterlight]}
  - {singular: printing, plural: printings, verb: Order printing, quantity: cartons, amount: cost, flag: delivered, text: specification,
     group: binding, groups: [hardback, paperback, spiral],
     label: edition, names: [First run, First reprint, Film tie-in, Large print, Library edition, Limited, Export, Excerpt sampler, Book club, Box set]}
  - {singular: licence, plural: licences, verb: Sell licence, quantity: years, amount: royalty, flag: exclusive, text: terms,
     group: medium, groups: [print, audio, screen],
     label: territory, names: [France, Finland, Faroes, Spain, Sweden, South Korea, Brazil, Bulgaria, Poland, Portugal]}
