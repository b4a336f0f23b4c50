name: music
titles: [Tunewell, Chordial, Earmark Radio, Looplark, Bassment, Vinylane]
phrases: [for the long drive, needs more jazz, great live version, play this one first]
entities:
  - {singular: track, plural: tracks, verb: Add track, quantity: plays, amount: price, flag: liked, text: comment,
     group: genre, groups: [rock, jazz, electronic, folk],
     label: title, names: [Midnight Train, Mirror Lake, Million Miles, Summer Static, Sunday Rain, Sugar Wire, Blue Hour, Black Coffee, Golden Road, Good Morning]}
  - {singular: playlist, plural: playlists, verb: Create playlist, quantity: followers, amount: minutes, flag: public, text: description,
     group: mood, groups: [calm, upbeat, focus],
     label: name, names: [Road trip, Rock classics, Rooftop party, Deep work, Dinner jazz, Desert blues, Morning run, Monday lift, Slow dance, Sleep]}
  - {singular: album, plural: albums, verb: Save album, quantity: discs, amount: cost, flag: downloaded, text: review,
     group: edition, groups: [standard, deluxe, live],
     label: record, names: [Northern Lines, Nocturnes, No Signal, Paper Moons, Parallel, Palm Shade, Wild Honey, Winter Songs, Wires, Afterglow]}
