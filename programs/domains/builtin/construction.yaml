name: construction
titles: [Sitewright, Girderly, Hardhat Desk, Plumbline, Buildmoor, Scaffoldr]
phrases: [pour delayed by rain, see revised drawing, crane booked for Monday, needs sign off]
entities:
  - {singular: snag, plural: snags, verb: Add snag, quantity: photos, amount: cost, flag: fixed, text: description,
     group: trade, groups: [electrical, plumbing, joinery],
     label: defect, names: [Cracked tile, Crooked socket, Ceiling stain, Door sticks, Damp patch, Dented frame, Loose rail, Leaking tap, Paint run, Missing seal]}
  - {singular: load, plural: loads, verb: Order load, quantity: pallets, amount: value, flag: delivered, text: instructions,
     group: gate, groups: [north gate, south gate, hoist],
     label: material, names: [Rebar, Ready mix, Roof trusses, Bricks, Blocks, Beams, Plasterboard, Plywood, Pipes, Sand]}
  - {singular: crew, plural: crews, verb: Book crew, quantity: workers, amount: dayrate, flag: inducted, text: scope,
     group: shift, groups: [early, day, weekend],
     label: contractor, names: [Apex Roofing, Apex Glazing, Arrow Steel, Delta Drains, Dean Masonry, Deep Piling, Sparks Ltd, Spade Works, Spirit Level Co, True Floors]}
