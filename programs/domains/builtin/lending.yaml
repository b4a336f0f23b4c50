name: lending
titles: [Loanmoor, Principal Desk, Amortly, Lendlark, Mortgagery, Creditgrove]
phrases: [payslips received, self employed two years, valuation is booked, wants to overpay]
entities:
  - {singular: application, plural: applications, verb: Start application, quantity: documents, amount: principal, flag: preapproved, text: notes,
     group: stage, groups: [received, underwriting, offered],
     label: applicant, names: [Nina Costa, Nigel Webb, Nils Aker, Farah Aziz, Fabio Greco, Faye Dunn, Owen Pratt, Opal Reyes, Omar Said, Yan Liu]}
  - {singular: product, plural: products, verb: Add product, quantity: years, amount: rate, flag: fixed, text: conditions,
     group: purpose, groups: [home, car, personal],
     label: name, names: [Two year fix, Ten year fix, Tracker, First home, Flexible, Family boost, Green home, Graduate, Bridging, Buy to let]}
  - {singular: repayment, plural: repayments, verb: Record repayment, quantity: retries, amount: amount, flag: late, text: remark,
     group: method, groups: [debit, transfer, branch],
     label: month, names: [January, June, July, March, May, April, August, September, October, November]}
