name: banking
titles: [Ledgerly Bank, Northvault, Pennywharf, Coinharbor, Tillstone, Brightmint]
phrases: [rent for March, split for dinner, invoice 2291, moving to savings]
entities:
  - {singular: transfer, plural: transfers, verb: Send transfer, quantity: repeats, amount: amount, flag: scheduled, text: memo,
     group: channel, groups: [instant, standard, wire],
     label: payee, names: [Maria Lopez, Mark Chen, Maple Realty, City Water, City Power, Cinema Club, Sam Patel, Sara Novak, Solar Co-op, Dana Reid]}
  - {singular: account, plural: accounts, verb: Open account, quantity: holders, amount: balance, flag: frozen, text: purpose,
     group: kind, groups: [checking, savings, joint],
     label: nickname, names: [Holiday fund, Home deposit, Household, Rainy day, Retirement, Renovation, College, Commute, Car fund, Everyday]}
  - {singular: bill, plural: bills, verb: Pay bill, quantity: reminders, amount: due, flag: autopay, text: reference,
     group: cycle, groups: [monthly, quarterly, yearly],
     label: biller, names: [Gas Works, Garden Care, Gym Central, Internet Plus, Insurance One, Phone Direct, Parking Office, Property Tax, Water Board, Waste Services]}
