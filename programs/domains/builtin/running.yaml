name: running
titles: [Stridely, Pacelark, Splitsecond Run, Milemoss, Tempotrail, Finishline Log]
phrases: [legs felt heavy, windy on the way back, negative split, stopped for water]
entities:
  - {singular: workout, plural: workouts, verb: Log workout, quantity: laps, amount: kilometres, flag: commute, text: notes,
     group: effort, groups: [easy, steady, hard],
     label: title, names: [Long run, Lunch run, Lake loop, Tempo, Track night, Trail climb, Recovery, Repeats, River ten, Fartlek]}
  - {singular: race, plural: races, verb: Enter race, quantity: waves, amount: fee, flag: entered, text: strategy,
     group: surface, groups: [road, trail, track],
     label: event, names: [City marathon, City half, Cider 10k, Forest ultra, Forest relay, Frosty five, Harbor mile, Hill challenge, Night run, New year dash]}
  - {singular: shoe, plural: shoes, verb: Add shoes, quantity: pairs, amount: mileage, flag: retired, text: fit,
     group: use, groups: [training, racing, trail],
     label: model, names: [Cloud trainer, Club racer, Classic flat, Trail grip, Trail light, Track spike, Speed foam, Stable ride, Daily miles, Winter shell]}
