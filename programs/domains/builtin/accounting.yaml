name: accounting
titles: [Balancebird, Tallybrook, Debitly, Bookkeel, Reckonry, Accrue Desk]
phrases: [net thirty days, receipt is missing, reclass to travel, paid by cheque]
entities:
  - {singular: invoice, plural: invoices, verb: Create invoice, quantity: lines, amount: total, flag: paid, text: memo,
     group: terms, groups: [on receipt, net 30, net 60],
     label: client, names: [Harbor Cafe, Hart Dental, Hazel Studio, Pine Motors, Pixel Print, Pilot Books, Stone Bakery, Star Cleaners, Studio Nine, Ivy Florist]}
  - {singular: expense, plural: expenses, verb: Add expense, quantity: receipts, amount: amount, flag: billable, text: purpose,
     group: category, groups: [travel, office, meals],
     label: merchant, names: [Metro Taxi, Metro Rail, Mega Office, Corner Deli, Copy Shop, Cloud Hosting, Airport Parking, Air Shuttle, Fuel Stop, Fast Couriers]}
  - {singular: journal, plural: journals, verb: Post journal, quantity: splits, amount: debit, flag: posted, text: explanation,
     group: period, groups: [January, February, March],
     label: entry, names: [Depreciation, Deferred revenue, Deposit refund, Accrued wages, Accrued interest, Asset sale, Bad debt, Bank fees, Prepaid rent, Petty cash]}
