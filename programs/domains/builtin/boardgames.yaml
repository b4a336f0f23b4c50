name: boardgames
titles: [Meeplemoor, Dicetower Club, Turnorder, Shelf of Games, Rulebookish, Pawnshoppe]
phrases: [one piece is missing, best with four, teach takes ten minutes, rematch next week]
entities:
  - {singular: game, plural: games, verb: Add game, quantity: players, amount: price, flag: owned, text: impressions,
     group: weight, groups: [light, medium, heavy],
     label: title, names: [Chess, Checkers, Charades, Backgammon, Bridge, Battle lines, Mahjong, Mancala, Dominoes, Darts]}
  - {singular: night, plural: nights, verb: Plan night, quantity: chairs, amount: kitty, flag: full, text: plan,
     group: weekday, groups: [Tuesday, Friday, Sunday],
     label: host, names: [Rosa's place, Rob's garage, Rook Cafe, Library, Lina's flat, Lion pub, Games shop, Gary's shed, Garden room, Office]}
  - {singular: tournament, plural: tournaments, verb: Create tournament, quantity: rounds, amount: entry, flag: rated, text: rules,
     group: system, groups: [swiss, knockout, round robin],
     label: name, names: [Spring open, Spring blitz, Speed cup, Club ladder, Club final, City masters, Junior cup, July rapid, Winter league, Wildcard]}
