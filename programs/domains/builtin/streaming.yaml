name: streaming
titles: [Bingewell, Couchcast, Playhead, Episodic, Streamlet, Watchnest]
phrases: [watch with Sam, stopped at episode four, better than season one, save for the weekend]
entities:
  - {singular: show, plural: shows, verb: Add to list, quantity: seasons, amount: rating, flag: watched, text: synopsis,
     group: genre, groups: [drama, comedy, documentary],
     label: title, names: [Cold Coast, Code Breakers, Country Vets, Deep Ocean, Desert Kings, Dear Neighbour, Bake Street, Bad Alibi, Back Roads, Orbit]}
  - {singular: profile, plural: profiles, verb: Add profile, quantity: devices, amount: hours, flag: kids, text: preferences,
     group: language, groups: [English, Spanish, Hindi],
     label: name, names: [Mum, Max, Maddie, Dad, Dani, Dave, Guest, Gran, Gus, Living room]}
  - {singular: download, plural: downloads, verb: Download, quantity: parts, amount: gigabytes, flag: expiring, text: note,
     group: quality, groups: [low, standard, high],
     label: episode, names: [Pilot, Pilgrims, Pieces, The Return, The Storm, The Trial, Finale, First Light, Fire Sale, Homecoming]}
