name: smarthome
titles: [Hearthlink, Nestlewire, Switchmoss, Homehum, Lumahaus, Dwellbot]
phrases: [turn off when we leave, too bright at night, battery is low, only on weekdays]
entities:
  - {singular: gadget, plural: gadgets, verb: Add gadget, quantity: channels, amount: watts, flag: powered, text: notes,
     group: room, groups: [kitchen, bedroom, hall],
     label: name, names: [Ceiling light, Ceiling fan, Coffee maker, Door lock, Doorbell, Dehumidifier, Thermostat, Table lamp, Towel rail, Blinds]}
  - {singular: scene, plural: scenes, verb: Create scene, quantity: steps, amount: brightness, flag: favorite, text: description,
     group: period, groups: [morning, evening, night],
     label: title, names: [Movie night, Morning sun, Mood light, Dinner, Dim all, Deep clean, Away, All off, Arrive home, Reading]}
  - {singular: automation, plural: automations, verb: Add automation, quantity: conditions, amount: delay, flag: enabled, text: explanation,
     group: starter, groups: [time, motion, location],
     label: rule, names: [Porch at dusk, Pool pump, Power saver, Heat at six, Hall motion, Holiday mode, Lock at ten, Leak alarm, Laundry done, Water lawn]}
