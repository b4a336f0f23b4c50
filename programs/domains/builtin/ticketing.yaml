name: ticketing
titles: [Stubhall, Rowseat, Gatelist, Encorely, Boxoffice Bay, Admit Two]
phrases: [seats together please, step free access, buying for a friend, aisle if you can]
entities:
  - {singular: ticket, plural: tickets, verb: Buy tickets, quantity: seats, amount: price, flag: transferable, text: requests,
     group: section, groups: [stalls, circle, balcony],
     label: show, names: [Jazz Night, Jazz Brunch, Jungle Beats, Comedy Gala, Country Roads, Choir Festival, Swan Lake, Swing Band, Symphony Five, Magic Hour]}
  - {singular: venue, plural: venues, verb: Add venue, quantity: gates, amount: hire, flag: accessible, text: directions,
     group: kind, groups: [arena, theatre, club],
     label: name, names: [Grand Hall, Granary, Green Room, Riverside Arena, Ritz Theatre, Rialto, Old Depot, Opera House, Observatory, Dome]}
  - {singular: promo, plural: promos, verb: Create promo, quantity: redemptions, amount: discount, flag: live, text: terms,
     group: audience, groups: [members, students, everyone],
     label: campaign, names: [Early bird, Easter offer, Encore deal, Family four, Fan presale, Flash sale, Group ten, Grand opening, Last minute, Locals night]}
