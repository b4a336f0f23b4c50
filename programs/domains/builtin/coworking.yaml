name: coworking
titles: [Deskhop, Hotdeskly, Workloft, Commons Club, Nookspace, Perchwork]
phrases: [near a window, need a second monitor, guest arriving at two, printer is out of toner]
entities:
  - {singular: desk, plural: desks, verb: Book desk, quantity: days, amount: rate, flag: standing, text: equipment,
     group: zone, groups: [quiet, social, studio],
     label: spot, names: [Window 1, Window 2, Wall bench, Corner 3, Corner 4, Cafe bar, Pod A, Pod B, Patio, Mezzanine]}
  - {singular: company, plural: companies, verb: Add company, quantity: seats, amount: invoice, flag: resident, text: profile,
     group: plan, groups: [flex, fixed, office],
     label: name, names: [Bright Pixel, Brick Legal, Brio Health, Loop Audio, Lotus Tax, Long Table, Fable Games, Fathom Data, Fair Trade Co, Kiln]}
  - {singular: visitor, plural: visitors, verb: Register visitor, quantity: companions, amount: minutes, flag: arrived, text: note,
     group: purpose, groups: [meeting, interview, delivery],
     label: name, names: [Owen Marsh, Owais Mir, Oona Bell, Tilda Roth, Tim Baker, Tiago Luz, Gwen Ash, Gus Lind, Guy Petit, Eve Sandhu]}
