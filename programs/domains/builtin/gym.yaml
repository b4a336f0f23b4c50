name: gym
titles: [Repcount, Ironloft, Sweatbook, Liftly Club, Kettlehouse, Formfit]
phrases: [felt strong today, go lighter next time, sore left knee, new personal best]
entities:
  - {singular: exercise, plural: exercises, verb: Log exercise, quantity: sets, amount: load, flag: completed, text: cues,
     group: muscle, groups: [legs, back, chest, core],
     label: movement, names: [Bench press, Bent row, Back squat, Deadlift, Dips, Decline press, Lunge, Lat pulldown, Leg curl, Plank]}
  - {singular: session, plural: sessions, verb: Book session, quantity: spots, amount: fee, flag: waitlisted, text: details,
     group: studio, groups: [main floor, loft, pool],
     label: activity, names: [Spin, Sprint club, Step, Power yoga, Pilates, Pump, Boxing, Bootcamp, Barre, Circuits]}
  - {singular: member, plural: members, verb: Add member, quantity: checkins, amount: dues, flag: active, text: goals,
     group: plan, groups: [off-peak, standard, family],
     label: name, names: [Jade Wu, Jack Finn, Jamal Reed, Kate Orr, Karl Beck, Kavya Das, Rob Tate, Rosa Marin, Rory Kemp, Uma Bose]}
