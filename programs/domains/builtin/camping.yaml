name: camping
titles: [Pitchwell, Tentpeg, Trailmoor, Campfinch, Emberside, Wildpitch]
phrases: [near the showers, bringing a dog, muddy after rain, bears seen last week]
entities:
  - {singular: pitch, plural: pitches, verb: Reserve pitch, quantity: campers, amount: fee, flag: powered, text: notes,
     group: ground, groups: [grass, gravel, forest],
     label: site, names: [Pine 4, Pine 9, Pond edge, River 2, River 6, Ridge top, Meadow 1, Meadow 8, Moss hollow, Dune 3]}
  - {singular: trail, plural: trails, verb: Add trail, quantity: waypoints, amount: miles, flag: open, text: conditions,
     group: difficulty, groups: [easy, moderate, strenuous],
     label: name, names: [Eagle Peak, Eagle Lake, Echo Canyon, Fern Loop, Falls Path, Fire Tower, Bear Creek, Beaver Dam, Bluff Walk, Summit]}
  - {singular: hire, plural: hires, verb: Hire gear, quantity: quantity, amount: deposit, flag: returned, text: condition,
     group: size, groups: [solo, double, family],
     label: gear, names: [Tent, Tarp, Trekking poles, Stove, Sleeping bag, Snowshoes, Canoe, Cooler, Camp chair, Lantern]}
