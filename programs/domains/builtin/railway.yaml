name: railway
titles: [Railwren, Platformer, Sleeperline, Trackside Go, Junctionly, Whistlestop]
phrases: [facing forward please, bringing a bicycle, missed my connection, quiet coach]
entities:
  - {singular: journey, plural: journeys, verb: Book journey, quantity: travellers, amount: fare, flag: flexible, text: requests,
     group: coach, groups: [standard, first, sleeper],
     label: destination, names: [Bristol, Brighton, Bruges, Edinburgh, Exeter, Essen, Milan, Munich, Malmo, York]}
  - {singular: train, plural: trains, verb: Add train, quantity: carriages, amount: delay, flag: cancelled, text: announcement,
     group: operator, groups: [regional, intercity, night],
     label: service, names: [Coast Express, Coast Local, City Shuttle, Highland Mail, Harbor Link, Hill Flyer, Valley Line, Valley Fast, Airport Link, Alpine]}
  - {singular: possession, plural: possessions, verb: Plan works, quantity: gangs, amount: hours, flag: confirmed, text: method,
     group: discipline, groups: [track, signals, power],
     label: worksite, names: [Mill tunnel, Mill junction, Marsh bridge, East viaduct, East sidings, Elm crossing, Down loop, Depot throat, Summit, South curve]}
