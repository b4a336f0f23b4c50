name: taxes
titles: [Refundry, Taxlark, Filewell, Bracketly, Deductible Desk, Levybook]
phrases: [same as last year, waiting on a form, worked from home, ask the accountant]
entities:
  - {singular: income, plural: incomes, verb: Add income, quantity: forms, amount: gross, flag: withheld, text: explanation,
     group: kind, groups: [wages, investment, business],
     label: source, names: [Salary, Savings interest, Share sale, Rental flat, Royalties, Retirement plan, Freelance, Farm income, Dividends, Director fees]}
  - {singular: relief, plural: reliefs, verb: Claim relief, quantity: receipts, amount: amount, flag: evidenced, text: notes,
     group: schedule, groups: [personal, work, property],
     label: expense, names: [Charity, Childcare, Course fees, Medical, Mileage, Mortgage interest, Home office, Health cover, Tools, Training]}
  - {singular: instalment, plural: instalments, verb: Make payment, quantity: reminders, amount: due, flag: settled, text: reference,
     group: method, groups: [debit, transfer, cheque],
     label: period, names: [First quarter, Final balance, Fourth quarter, Second quarter, State estimate, Surcharge, Third quarter, Top up, Late fee, Local levy]}
