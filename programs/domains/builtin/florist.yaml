name: florist
titles: [Stemwell, Petalpost, Bloomwright, Posy Lane, Vasely, Budding Desk]
phrases: [no lilies please, with all our love, deliver before noon, soft colours]
entities:
  - {singular: bouquet, plural: bouquets, verb: Order bouquet, quantity: stems, amount: price, flag: wrapped, text: message,
     group: occasion, groups: [birthday, sympathy, romance],
     label: design, names: [Spring meadow, Spring blush, Sunset, Red dozen, Rustic jar, Rose cloud, White garden, Wild posy, Winter berry, Citrus]}
  - {singular: flower, plural: flowers, verb: Stock flower, quantity: bunches, amount: cost, flag: seasonal, text: care,
     group: colour, groups: [white, pink, yellow],
     label: variety, names: [Peony, Petunia, Protea, Dahlia, Daisy, Daffodil, Tulip, Tuberose, Freesia, Fern]}
  - {singular: installation, plural: installations, verb: Quote installation, quantity: arches, amount: quote, flag: confirmed, text: brief,
     group: style, groups: [classic, modern, wild],
     label: venue, names: [Town hall, Tower hotel, Tithe barn, Chapel, Chateau, City gallery, Boat club, Botanic house, Rooftop, Registry]}
