name: dispatch
titles: [Sirenline, Callboard, Respondly, Unitwatch, Beacon Desk, Rapidroster]
phrases: [caller is on scene, use the rear entrance, second unit requested, all clear]
entities:
  - {singular: call, plural: calls, verb: Log call, quantity: units, amount: minutes, flag: assigned, text: narrative,
     group: priority, groups: [low, urgent, critical],
     label: nature, names: [Fall at home, False alarm, Flooded cellar, Car crash, Cardiac arrest, Cat in tree, Smoke smell, Shed fire, Stuck lift, Gas leak]}
  - {singular: unit, plural: units, verb: Add unit, quantity: crew, amount: fuel, flag: available, text: equipment,
     group: base, groups: [central, north, harbor],
     label: callsign, names: [Engine 1, Engine 4, Engine 7, Medic 2, Medic 5, Marine 1, Ladder 3, Ladder 6, Rescue 8, Rescue 9]}
  - {singular: hydrant, plural: hydrants, verb: Add hydrant, quantity: outlets, amount: pressure, flag: tested, text: access,
     group: district, groups: [old town, docks, suburbs],
     label: corner, names: [First and Oak, First and Pine, Fifth and Elm, Market east, Market west, Mill yard, School gate, Ship Street, Depot, Dock Road]}
