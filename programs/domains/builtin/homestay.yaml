name: homestay
titles: [Hostlark, Spareroomy, Cabinkey, Stayfolk, Porchlight Stays, Guestnest]
phrases: [arriving around nine, is the cot available, lovely place, key is in the lockbox]
entities:
  - {singular: home, plural: homes, verb: List home, quantity: beds, amount: nightly, flag: instant, text: rules,
     group: kind, groups: [cabin, apartment, villa],
     label: title, names: [Lake cabin, Lakeside loft, Lavender barn, Sea view flat, Secret garden, Ski chalet, City studio, Cliff house, Cider mill, Treehouse]}
  - {singular: booking, plural: bookings, verb: Request booking, quantity: nights, amount: payout, flag: confirmed, text: message,
     group: status, groups: [enquiry, upcoming, past],
     label: guest, names: [Noor Haddad, Nolan Price, Noemi Sala, Erik Lund, Erin Walsh, Eri Kondo, Tariq Aziz, Tanya Boyko, Tad Moss, Bo Chen]}
  - {singular: turnover, plural: turnovers, verb: Schedule turnover, quantity: cleaners, amount: fee, flag: inspected, text: checklist,
     group: day, groups: [Friday, Sunday, Monday],
     label: chore, names: [Linen change, Lawn, Light bulbs, Deep clean, Dishes, Drain check, Hot tub, Hall floors, Restock, Recycling]}
