name: gaming
titles: [Questforge, Lootlark, Guildhall Go, Pixelrealm, Raidmoor, Manaforge]
phrases: [need a healer, good game, trading for ore, raid starts at eight]
entities:
  - {singular: item, plural: items, verb: Craft item, quantity: stack, amount: gold, flag: equipped, text: lore,
     group: rarity, groups: [common, rare, epic],
     label: name, names: [Iron sword, Iron helm, Ice staff, Health potion, Hunter bow, Heavy shield, Mana ring, Magic rope, Mithril bar, Torch]}
  - {singular: quest, plural: quests, verb: Accept quest, quantity: objectives, amount: reward, flag: tracked, text: journal,
     group: zone, groups: [forest, desert, caverns],
     label: title, names: [Lost caravan, Lost heir, Lone tower, Dragon egg, Dark well, Drowned bell, Rat problem, Raider camp, River toll, Smuggler]}
  - {singular: guild, plural: guilds, verb: Found guild, quantity: members, amount: treasury, flag: recruiting, text: motto,
     group: playstyle, groups: [casual, raiding, arena],
     label: banner, names: [Night Watch, Night Owls, Nine Lives, Storm Riders, Stone Fist, Star Fall, Red Ravens, Rune Smiths, Rogue Tide, Ember]}
