name: warehouse
titles: [Binwise, Palletry, Dockhand, Rackline, Stowpoint, Forkfleet]
phrases: [damaged on arrival, recount this bin, hold for inspection, stack two high only]
entities:
  - {singular: pallet, plural: pallets, verb: Receive pallet, quantity: cartons, amount: weight, flag: wrapped, text: notes,
     group: zone, groups: [inbound, storage, outbound],
     label: contents, names: [Copy paper, Copper wire, Coffee beans, Paint tins, Paper cups, Pasta cases, Steel bolts, Stretch film, Tile boxes, Timber slats]}
  - {singular: pick, plural: picks, verb: Create pick, quantity: units, amount: value, flag: rush, text: comment,
     group: wave, groups: [morning, midday, evening],
     label: sku, names: [BLT-100, BLT-220, BRK-310, CBL-015, CBL-040, CLP-007, HNG-450, HNG-451, HSE-090, WSH-012]}
  - {singular: dock, plural: docks, verb: Assign dock, quantity: trailers, amount: demurrage, flag: sealed, text: instructions,
     group: direction, groups: [receiving, shipping, returns],
     label: carrier, names: [Redline Freight, Reliant Haul, Ridge Cargo, Blue Arrow, Blue Mule, Boxcar Lines, Swift Otter, Summit Trucking, Sunbelt Express, Keel Logistics]}
