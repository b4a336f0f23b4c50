name: crowdfunding
titles: [Backerly, Launchpond, Kickmoor, Fundlark, Seedstage, Rallypot]
phrases: [when does it ship, love the prototype, changed my address, add a second copy]
entities:
  - {singular: pledge, plural: pledges, verb: Back project, quantity: addons, amount: amount, flag: collected, text: comment,
     group: region, groups: [domestic, europe, worldwide],
     label: backer, names: [Ollie Nash, Olive Tam, Oleg Marin, Bex Carter, Ben Isaac, Bettina Wolf, Sunil Das, Sue Archer, Suki Mori, Ivo Lenz]}
  - {singular: reward, plural: rewards, verb: Add reward, quantity: remaining, amount: minimum, flag: limited, text: contents,
     group: delivery, groups: [digital, spring, autumn],
     label: tier, names: [Early bird, Early duo, Everything box, Sticker pack, Signed copy, Studio visit, Deluxe set, Digital copy, Thank you, T-shirt]}
  - {singular: project, plural: projects, verb: Create project, quantity: updates, amount: target, flag: funded, text: pitch,
     group: category, groups: [games, design, film],
     label: title, names: [Pocket loom, Pocket synth, Polar film, Solar lamp, Sock robot, Space atlas, Tiny tavern, Tide clock, Trail stove, Urban hive]}
