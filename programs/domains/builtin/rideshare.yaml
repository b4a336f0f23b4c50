name: rideshare
titles: [Hopalong, Curbly, Ridefinch, Zipseat, Farewell Cabs, Lanehopper]
phrases: [meet at the north exit, I have two bags, running five minutes late, gate code is at the desk]
entities:
  - {singular: ride, plural: rides, verb: Request ride, quantity: riders, amount: fare, flag: shared, text: instructions,
     group: tier, groups: [economy, comfort, van],
     label: destination, names: [Central Station, Cedar Mall, City Hospital, Airport, Arena, Art Museum, University, Union Square, Harbor Pier, Home]}
  - {singular: driver, plural: drivers, verb: Add driver, quantity: trips, amount: rating, flag: online, text: about,
     group: vehicle, groups: [sedan, hybrid, minivan],
     label: name, names: [Abdi Noor, Abel Cruz, Abby Stein, Sofia Reis, Sonny Gill, Sol Baker, Marek Kos, Marta Gil, Manny Ortiz, Ty Brown]}
  - {singular: place, plural: places, verb: Save place, quantity: visits, amount: distance, flag: favorite, text: directions,
     group: kind, groups: [work, family, leisure],
     label: nickname, names: [Office, Old flat, Opera house, Gym, Grandma, Golf club, School, Soccer field, Studio, Dentist]}
