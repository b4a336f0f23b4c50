name: newsroom
titles: [Bylinery, Copydesk Nine, Inkwire, Headliner Hub, Pressgrove, Deadline Den]
phrases: [needs a second source, legal has cleared it, hold until six, tighten the lede]
entities:
  - {singular: story, plural: stories, verb: File story, quantity: sources, amount: words, flag: embargoed, text: standfirst,
     group: desk, groups: [politics, business, sport, culture],
     label: headline, names: [Council budget, Court ruling, Coastal floods, School strike, Science prize, Stadium plan, Rail delays, Rate rise, Rent freeze, Election night]}
  - {singular: photo, plural: photos, verb: Upload photo, quantity: crops, amount: fee, flag: licensed, text: credit,
     group: orientation, groups: [landscape, portrait, square],
     label: caption, names: [Mayor speaking, Market stalls, Marathon start, Flooded road, Flag raising, Fire crew, Crowd scene, Crane at dusk, Cup final, Empty platform]}
  - {singular: pitch, plural: pitches, verb: Pitch idea, quantity: reporters, amount: budget, flag: commissioned, text: angle,
     group: horizon, groups: [today, weekend, long read],
     label: idea, names: [Housing series, Hospital waits, Honey fraud, Water quality, Wage theft, Waste exports, Night buses, Night markets, Teacher exodus, Tenant rights]}
