name: league
titles: [Fixturely, Matchmoor, Kickoff Desk, Tabletop Sports, Whistleboard, Squadlark]
phrases: [pitch is waterlogged, bring both kits, great second half, short of a keeper]
entities:
  - {singular: match, plural: matches, verb: Add match, quantity: goals, amount: gate, flag: played, text: report,
     group: competition, groups: [league, cup, friendly],
     label: opponent, names: [Riverside FC, Rovers, Royal Oak, Athletic, Albion, Ashford Town, United, Union Star, Wanderers, West End]}
  - {singular: player, plural: players, verb: Register player, quantity: appearances, amount: subs, flag: injured, text: notes,
     group: role, groups: [keeper, defence, midfield, attack],
     label: name, names: [Diego Luna, Dina Shaw, Dirk Maas, Kofi Mensah, Koji Abe, Kory West, Marco Bini, Mara Voss, Matt Kerr, Ola Nilsen]}
  - {singular: drill, plural: drills, verb: Add drill, quantity: cones, amount: minutes, flag: indoor, text: setup,
     group: focus, groups: [fitness, attack, defence],
     label: exercise, names: [Rondo, Relay, Recovery jog, Shooting, Shuttle runs, Set pieces, Pressing, Penalties, Crossing, Corners]}
