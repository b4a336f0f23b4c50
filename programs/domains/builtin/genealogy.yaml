name: genealogy
titles: [Kinroots, Ancestree Lane, Lineagely, Forebear, Familymoss, Heirloom Log]
phrases: [spelling varies, date is a guess, emigrated in 1908, ask aunt Ruth]
entities:
  - {singular: ancestor, plural: ancestors, verb: Add ancestor, quantity: children, amount: age, flag: living, text: biography,
     group: branch, groups: [maternal, paternal, by marriage],
     label: name, names: [John Whitlock, Johanna Berg, Joseph Amato, Mary Keane, Martha Voss, Matthias Roth, Eliza Dunn, Elias Novak, Ellen Pryce, Otto Lind]}
  - {singular: source, plural: sources, verb: Attach source, quantity: pages, amount: fee, flag: transcribed, text: citation,
     group: archive, groups: [parish, national, family],
     label: record, names: [Birth register, Baptism, Burial, Census 1901, Census 1911, Court roll, Marriage banns, Military roll, Ship manifest, School list]}
  - {singular: heirloom, plural: heirlooms, verb: Add heirloom, quantity: photos, amount: value, flag: scanned, text: story,
     group: era, groups: [Victorian, interwar, postwar],
     label: object, names: [Pocket watch, Portrait, Prayer book, Wedding ring, War medal, Writing desk, Letters, Locket, Quilt, Diary]}
