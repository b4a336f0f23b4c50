name: travel
titles: [Wanderwell, Itinero, Roamnote, Farflung, Tripmoss, Waypointer]
phrases: [book ahead in summer, closed on Mondays, worth the climb, bring cash]
entities:
  - {singular: stop, plural: stops, verb: Add stop, quantity: nights, amount: budget, flag: booked, text: tips,
     group: region, groups: [europe, asia, americas],
     label: city, names: [Porto, Prague, Paris, Kyoto, Krakow, Kochi, Seville, Seoul, Seattle, Oaxaca]}
  - {singular: excursion, plural: excursions, verb: Book excursion, quantity: people, amount: price, flag: guided, text: details,
     group: pace, groups: [easy, moderate, active],
     label: activity, names: [Cooking class, Coast walk, Cave tour, Boat trip, Bike tour, Balloon ride, Street food, Stargazing, Snorkelling, Wine tasting]}
  - {singular: essential, plural: essentials, verb: Add to packing, quantity: count, amount: grams, flag: packed, text: reminder,
     group: bag, groups: [carry-on, checked, daypack],
     label: thing, names: [Sunscreen, Sunglasses, Swimsuit, Charger, Chapstick, Camera, Rain jacket, Razor, Adapter, Aspirin]}
