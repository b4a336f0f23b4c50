name: skiresort
titles: [Powderline, Pistely, Chairlift Go, Snowmoor, Summit Desk, Carvewell]
phrases: [icy near the top, first time on skis, boots pinch a little, meet at the gondola]
entities:
  - {singular: lift, plural: lifts, verb: Add lift, quantity: chairs, amount: wait, flag: running, text: notice,
     group: sector, groups: [base, bowl, glacier],
     label: name, names: [Eagle Express, Eagle Chair, East T-bar, Summit Gondola, Sunny Quad, Sunset Tow, Magic Carpet, Marmot, Mid Station, Village Link]}
  - {singular: lesson, plural: lessons, verb: Book lesson, quantity: pupils, amount: price, flag: private, text: goals,
     group: ability, groups: [novice, improver, expert],
     label: instructor, names: [Hans Egger, Hanna Moe, Harvey Lin, Luca Ferri, Lucie Blanc, Luz Prieto, Sven Dahl, Svea Berg, Saki Ono, Tom Reid]}
  - {singular: run, plural: runs, verb: Open run, quantity: markers, amount: length, flag: groomed, text: report,
     group: colour, groups: [green, blue, red, black],
     label: piste, names: [Corkscrew, Cornice, Cowboy, Home Run, Hollow, Horseshoe, Wolf Gully, Woodcutter, Widowmaker, Long Way]}
