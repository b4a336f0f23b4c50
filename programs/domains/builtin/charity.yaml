name: charity
titles: [Kindgrove, Kindfund, Donorly, Goodcause Desk, Almsbook, Pledgemoor]
phrases: [in memory of Joan, keep it anonymous, happy to help on Sunday, use where needed most]
entities:
  - {singular: donation, plural: donations, verb: Donate, quantity: instalments, amount: amount, flag: recurring, text: dedication,
     group: appeal, groups: [winter, schools, emergency],
     label: donor, names: [Edith Crane, Eddie Shah, Eden Trust, Marion Bell, Mateo Cruz, Maple Rotary, Tomas Berg, Toni Clark, Town Choir, Yusuf Kaya]}
  - {singular: fundraiser, plural: fundraisers, verb: Start fundraiser, quantity: supporters, amount: goal, flag: featured, text: story,
     group: kind, groups: [sport, community, online],
     label: title, names: [Fun run, Fun fair, Food drive, Bake sale, Bike to Paris, Book fair, Quiz night, Quilt raffle, Sponsored swim, Silent auction]}
  - {singular: volunteer, plural: volunteers, verb: Add volunteer, quantity: shifts, amount: hours, flag: vetted, text: availability,
     group: role, groups: [driver, shop, kitchen],
     label: name, names: [Ann Pryce, Andy Cho, Anouk Vos, Gil Sousa, Gina Platt, Gio Bruno, Ros Hardy, Ron Abara, Roya Nik, Val Stone]}
