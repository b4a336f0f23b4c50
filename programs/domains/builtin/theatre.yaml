name: theatre
titles: [Stagedoor Desk, Promptbook, Greenroomly, Curtaincall Hub, Wingspace, Footlighter]
phrases: [from the top of act two, quick change here, hold for the laugh, needs more light]
entities:
  - {singular: cue, plural: cues, verb: Add cue, quantity: lamps, amount: seconds, flag: standby, text: notes,
     group: department, groups: [lighting, sound, flys],
     label: moment, names: [Blackout, Blue wash, Bell rings, Storm starts, Storm ends, Spot on Ana, Dawn, Door slam, Drop in, Finale]}
  - {singular: prop, plural: props, verb: Add prop, quantity: spares, amount: cost, flag: breakable, text: preset,
     group: act, groups: [one, two, three],
     label: object, names: [Letter, Lantern, Ledger, Sword, Suitcase, Skull, Teapot, Telephone, Top hat, Crown]}
  - {singular: rehearsal, plural: rehearsals, verb: Call rehearsal, quantity: actors, amount: hours, flag: costumed, text: calls,
     group: space, groups: [stage, studio, hall],
     label: scene, names: [Ballroom, Balcony, Banquet, Prologue, Prison, Proposal, Duel, Dream, Dress run, Shipwreck]}
