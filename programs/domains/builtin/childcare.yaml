name: childcare
titles: [Little Acorns Log, Naptime Notes, Cubbyhole, Tinytrack, Sproutroom, Playpen Post]
phrases: [slept for an hour, ate all the peas, grandma collects today, spare clothes needed]
entities:
  - {singular: child, plural: children, verb: Enroll child, quantity: days, amount: fees, flag: present, text: allergies,
     group: room, groups: [babies, toddlers, preschool],
     label: name, names: [Ella, Elliot, Elsie, Theo, Thea, Thomas, Aria, Archie, Arlo, Ivy]}
  - {singular: activity, plural: activities, verb: Log activity, quantity: helpers, amount: minutes, flag: outdoor, text: observation,
     group: skill, groups: [motor, language, social],
     label: game, names: [Painting, Parachute, Play dough, Singing, Sand pit, Story circle, Blocks, Bubbles, Ball games, Dress up]}
  - {singular: snack, plural: snacks, verb: Plan snack, quantity: servings, amount: cost, flag: dairy, text: notes,
     group: sitting, groups: [morning, lunch, afternoon],
     label: food, names: [Banana, Bagel bites, Baked beans, Cheese cubes, Cherry tomatoes, Crackers, Pear slices, Pasta, Porridge, Yogurt]}
