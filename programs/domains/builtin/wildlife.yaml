name: wildlife
titles: [Fieldlark, Birdledger, Trackmoss, Sightingly, Hedgerow Log, Rangerbook]
phrases: [heard but not seen, pair with young, tracks by the stream, ring on left leg]
entities:
  - {singular: sighting, plural: sightings, verb: Log sighting, quantity: individuals, amount: distance, flag: verified, text: behaviour,
     group: habitat, groups: [wetland, woodland, coast],
     label: species, names: [Heron, Hedgehog, Hen harrier, Otter, Osprey, Oystercatcher, Badger, Barn owl, Bittern, Kingfisher]}
  - {singular: camera, plural: cameras, verb: Place camera, quantity: captures, amount: battery, flag: armed, text: placement,
     group: reserve, groups: [north marsh, old wood, dunes],
     label: spot, names: [Beaver dam, Beech hollow, Boardwalk, Fox earth, Ford, Fallen oak, Salt lick, Sett entrance, Pond, Pine ridge]}
  - {singular: patrol, plural: patrols, verb: Start patrol, quantity: rangers, amount: kilometres, flag: finished, text: report,
     group: mode, groups: [foot, boat, vehicle],
     label: beat, names: [East fence, East shore, Estuary, River mouth, Ridge line, Reed beds, South gate, Sand spit, Lagoon, Lookout]}
