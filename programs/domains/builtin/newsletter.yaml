name: newsletter
titles: [Mailmeadow, Dispatchly, Broadsheet Bay, Openrate, Listlark, Sundaysend]
phrases: [test send looks fine, shorten the subject, add the event link, send at nine]
entities:
  - {singular: edition, plural: editions, verb: Draft edition, quantity: sections, amount: opens, flag: sent, text: preview,
     group: list, groups: [readers, customers, press],
     label: subject, names: [March roundup, Market notes, Maker stories, Summer reads, Subscriber survey, Studio news, Welcome, Weekend links, What we shipped, Year in review]}
  - {singular: subscriber, plural: subscribers, verb: Add subscriber, quantity: bounces, amount: engagement, flag: verified, text: notes,
     group: plan, groups: [free, paid, gifted],
     label: name, names: [Hana Sato, Harry Boyd, Hattie Cole, Rafa Leon, Rachel Kim, Raj Bhatt, Wes Dunn, Wendy Ash, Wei Zhang, Otto Falk]}
  - {singular: sequence, plural: sequences, verb: Create sequence, quantity: emails, amount: conversion, flag: enabled, text: description,
     group: entry, groups: [signup, purchase, inactivity],
     label: name, names: [Onboarding, Order thanks, Offer follow-up, Renewal, Reactivation, Referral ask, Course drip, Cart nudge, Birthday, Book launch]}
