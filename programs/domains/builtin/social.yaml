name: social
titles: [Chirpwell, Circlet, Friendloom, Murmurly, Hangwire, Glimpsy]
phrases: [congratulations, where was this taken, miss you all, see you Saturday]
entities:
  - {singular: update, plural: updates, verb: Share update, quantity: reactions, amount: reach, flag: pinned, text: body,
     group: audience, groups: [friends, public, close friends],
     label: caption, names: [Beach sunset, Best brunch, Bean harvest, New job, New puppy, Night hike, Moving day, Monday mood, Mountain top, Graduation]}
  - {singular: friend, plural: friends, verb: Add friend, quantity: mutuals, amount: affinity, flag: muted, text: note,
     group: circle, groups: [family, work, school],
     label: name, names: [Alex Kerr, Alba Ruiz, Ali Demir, Jess Wood, Jen Park, Jerome Kay, Sid Rao, Simone Lux, Silas Boyd, Thea Moon]}
  - {singular: community, plural: communities, verb: Create community, quantity: moderators, amount: activity, flag: private, text: rules,
     group: theme, groups: [hobbies, local, support],
     label: name, names: [Runners, Running parents, Rug makers, Plant swap, Plastic free, Pub quiz, Film buffs, Fixers, First homes, Dog walkers]}
