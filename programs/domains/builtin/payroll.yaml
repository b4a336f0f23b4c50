name: payroll
titles: [Paystubby, Wagewell, Netpay Desk, Salaria, Payday Loop, Stipendly]
phrases: [back pay for June, new tax code, unpaid leave two days, approved by finance]
entities:
  - {singular: employee, plural: employees, verb: Add employee, quantity: dependents, amount: salary, flag: exempt, text: notes,
     group: department, groups: [engineering, sales, operations],
     label: name, names: [Amy Chu, Amir Zand, Amos Lee, Dora Katz, Doug Penn, Dom Russo, Kim Vance, Kiran Rao, Kit Ellis, Paz Luna]}
  - {singular: deduction, plural: deductions, verb: Add deduction, quantity: periods, amount: amount, flag: pretax, text: memo,
     group: frequency, groups: [weekly, monthly, once],
     label: reason, names: [Pension, Parking, Payroll giving, Health plan, Holiday purchase, Hardship loan, Dental plan, Daycare, Union dues, Uniform]}
  - {singular: bonus, plural: bonuses, verb: Grant bonus, quantity: recipients, amount: gross, flag: taxable, text: justification,
     group: quarter, groups: [first, second, third, fourth],
     label: award, names: [Referral, Retention, Relocation, Sales target, Safety, Signing, Spot award, Night shift, New patent, Year end]}
