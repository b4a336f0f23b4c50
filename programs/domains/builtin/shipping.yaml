name: shipping
titles: [Berthline, Quaymaster, Keelbook, Tidegate, Manifestly, Harborlight]
phrases: [held by customs, reefer set to minus 18, pilot boards at dawn, seal does not match]
entities:
  - {singular: container, plural: containers, verb: Book container, quantity: packages, amount: weight, flag: cleared, text: marks,
     group: size, groups: [20 foot, 40 foot, reefer],
     label: cargo, names: [Coffee, Cocoa, Cotton bales, Machinery, Mangoes, Marble, Tyres, Timber, Toys, Frozen fish]}
  - {singular: vessel, plural: vessels, verb: Add vessel, quantity: cranes, amount: draught, flag: berthed, text: remarks,
     group: terminal, groups: [north quay, south quay, oil jetty],
     label: ship, names: [Sea Lark, Sea Marten, Silver Tern, Nordic Dawn, North Star, Noble Wind, Pacific Reed, Pale Moon, Polar Fox, Ocean Ivy]}
  - {singular: voyage, plural: voyages, verb: Plan voyage, quantity: calls, amount: freight, flag: departed, text: instructions,
     group: lane, groups: [atlantic, pacific, coastal],
     label: port, names: [Rotterdam, Rostock, Rio Grande, Singapore, Santos, Shanghai, Hamburg, Halifax, Haifa, Durban]}
