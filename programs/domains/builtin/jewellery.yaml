name: jewellery
titles: [Gemledger, Caratwell, Bezelry, Loupe Lane, Goldbench, Facetbook]
phrases: [engrave the inside, half a size larger, clasp is loose, it is a surprise]
entities:
  - {singular: piece, plural: pieces, verb: Add piece, quantity: stones, amount: price, flag: hallmarked, text: engraving,
     group: metal, groups: [gold, silver, platinum],
     label: design, names: [Signet ring, Solitaire, Stud earrings, Bangle, Bar necklace, Brooch, Pendant, Pearl strand, Charm bracelet, Cufflinks]}
  - {singular: gem, plural: gems, verb: Add gem, quantity: count, amount: carats, flag: certified, text: inclusions,
     group: cut, groups: [round, oval, cushion],
     label: stone, names: [Sapphire, Spinel, Sunstone, Amethyst, Amber, Aquamarine, Topaz, Tourmaline, Emerald, Ruby]}
  - {singular: alteration, plural: alterations, verb: Book alteration, quantity: days, amount: quote, flag: collected, text: instructions,
     group: bench, groups: [setting, polishing, casting],
     label: work, names: [Resize, Restring, Replate, Clean, Claw repair, Chain solder, Engrave, Enamel, Valuation, Polish]}
