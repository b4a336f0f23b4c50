name: cinema
titles: [Reelhouse, Marquee Nine, Popcornery, Screenside, Matinee Club, Flickerbox]
phrases: [subtitles please, back row, sound was too low, booster seat needed]
entities:
  - {singular: screening, plural: screenings, verb: Add screening, quantity: seats, amount: price, flag: subtitled, text: notes,
     group: format, groups: [standard, 3D, large format],
     label: film, names: [Night Harbor, Nine Winters, Night Shift, Star Orchard, Stone Garden, Storm Chasers, Last Ferry, Lantern, Laughing Matter, Echo Valley]}
  - {singular: snack, plural: snacks, verb: Add snack, quantity: portions, amount: cost, flag: combo, text: allergens,
     group: counter, groups: [foyer, upstairs, kiosk],
     label: item, names: [Popcorn, Pretzel, Pick and mix, Nachos, Nuts, Cola, Coffee, Cookie, Ice cream, Iced tea]}
  - {singular: review, plural: reviews, verb: Write review, quantity: stars, amount: score, flag: spoiler, text: body,
     group: verdict, groups: [loved, mixed, disliked],
     label: headline, names: [Slow but lovely, Slick thriller, Sleepy sequel, Great cast, Gripping end, Grim and long, Fun for kids, Funny enough, Full of heart, Too loud]}
