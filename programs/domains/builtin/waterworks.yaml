name: waterworks
titles: [Aquadesk, Mainsline, Flowmoor, Hydrantly, Reservo, Tapwell]
phrases: [pressure is low, water looks cloudy, valve is seized, road needs closing]
entities:
  - {singular: leak, plural: leaks, verb: Report leak, quantity: callers, amount: loss, flag: isolated, text: findings,
     group: urgency, groups: [routine, priority, emergency],
     label: street, names: [Bridge Street, Brewer Lane, Broadway, Spring Road, Spa Terrace, Station Hill, Well Lane, West Parade, Weaver Court, Quay Side]}
  - {singular: pump, plural: pumps, verb: Add pump, quantity: impellers, amount: flow, flag: running, text: maintenance,
     group: duty, groups: [lead, assist, standby],
     label: station, names: [Intake 1, Intake 2, Inlet works, Booster east, Booster west, Borehole 4, Tower feed, Treatment 3, Sludge 1, Storm 2]}
  - {singular: analysis, plural: analyses, verb: Record analysis, quantity: bottles, amount: result, flag: compliant, text: remarks,
     group: origin, groups: [river, reservoir, tap],
     label: parameter, names: [Chlorine, Chloride, Coliforms, Nitrate, Nitrite, Nickel, Turbidity, Temperature, Lead, Fluoride]}
