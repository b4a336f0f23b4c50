name: hotel
titles: [Innkeep, Lobbyline, Staywell Suites, Roomery, Pillowpost, Keyhaven]
phrases: [late arrival tonight, extra towels please, quiet floor preferred, cot for a toddler]
entities:
  - {singular: reservation, plural: reservations, verb: Reserve room, quantity: nights, amount: rate, flag: refundable, text: requests,
     group: source, groups: [direct, agency, walk-in],
     label: guest, names: [Anna Berg, Andre Silva, Anil Rao, Julia Moss, Juan Ortiz, Jun Sato, Lena Fox, Leo Marsh, Leila Aziz, Omar Diaz]}
  - {singular: room, plural: rooms, verb: Add room, quantity: beds, amount: price, flag: cleaned, text: notes,
     group: wing, groups: [east, west, tower],
     label: name, names: [Garden double, Garden suite, Gallery loft, Harbor king, Harbor twin, Penthouse, Petite single, Pool studio, Courtyard queen, Corner suite]}
  - {singular: amenity, plural: amenities, verb: Request service, quantity: guests, amount: charge, flag: complimentary, text: details,
     group: department, groups: [spa, dining, concierge],
     label: service, names: [Breakfast tray, Bike hire, Babysitting, Laundry, Late checkout, Massage, Minibar refill, Sauna, Shuttle, Shoe shine]}
