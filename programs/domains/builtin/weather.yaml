name: weather
titles: [Skycast Desk, Isobarly, Rainmoor, Gustwatch, Barometrix, Cloudledger]
phrases: [gauge was blocked, fog until ten, models disagree, hail the size of peas]
entities:
  - {singular: station, plural: stations, verb: Add station, quantity: sensors, amount: elevation, flag: reporting, text: siting,
     group: terrain, groups: [coast, valley, summit],
     label: location, names: [Cape Point, Cairn Top, Castle Bay, North Pier, Nook Farm, Norton Field, Lake End, Larch Wood, Lighthouse, Airfield]}
  - {singular: warning, plural: warnings, verb: Issue warning, quantity: counties, amount: probability, flag: issued, text: advice,
     group: colour, groups: [yellow, amber, red],
     label: hazard, names: [Flood, Fog, Frost, Heat, Heavy rain, Hail, Snow, Storm surge, Strong wind, Ice]}
  - {singular: observation, plural: observations, verb: Add observation, quantity: readings, amount: value, flag: suspect, text: remarks,
     group: source, groups: [automatic, manual, radar],
     label: element, names: [Rainfall, Radiation, River level, Wind speed, Wind gust, Wave height, Pressure, Pollen, Dew point, Daylight]}
