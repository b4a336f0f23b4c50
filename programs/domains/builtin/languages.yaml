name: languages
titles: [Lingolark, Wordhoard, Phrasely, Fluentry, Verbtree, Parlo Daily]
phrases: [keep mixing these up, sounds like the English word, formal use only, practise out loud]
entities:
  - {singular: word, plural: words, verb: Add word, quantity: reviews, amount: strength, flag: mastered, text: example,
     group: part, groups: [noun, verb, adjective],
     label: term, names: [casa, calle, cambiar, mesa, mejor, mercado, tiempo, tienda, trabajar, verde]}
  - {singular: deck, plural: decks, verb: Create deck, quantity: entries, amount: progress, flag: shared, text: description,
     group: language, groups: [Spanish, French, Korean],
     label: theme, names: [Food, Family, Feelings, Travel, Time, Transport, Shopping, Small talk, Sports, Weather]}
  - {singular: tutor, plural: tutors, verb: Book tutor, quantity: lessons, amount: rate, flag: native, text: introduction,
     group: focus, groups: [conversation, grammar, exams],
     label: name, names: [Camila Rey, Camille Roy, Carmen Gil, Min Seo, Miguel Paz, Mireille Dao, Jae Won, Javier Sol, Jacques Bon, Yuna Oh]}
