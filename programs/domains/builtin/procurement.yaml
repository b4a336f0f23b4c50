name: procurement
titles: [Requisio, Buywell Desk, Vendorly, Tendermoor, Sourcelane, Purchasery]
phrases: [three quotes attached, needed before the audit, use the framework price, split across budgets]
entities:
  - {singular: requisition, plural: requisitions, verb: Raise requisition, quantity: units, amount: total, flag: approved, text: justification,
     group: budget, groups: [facilities, IT, marketing],
     label: item, names: [Laptops, Label printer, Lab coats, Chairs, Chargers, Cleaning service, Software seats, Safety boots, Signage, Toner]}
  - {singular: vendor, plural: vendors, verb: Add vendor, quantity: contracts, amount: spend, flag: preferred, text: notes,
     group: rating, groups: [gold, silver, probation],
     label: company, names: [Atlas Office, Atom Supplies, Avon Print, Metro Clean, Merit IT, Mesa Foods, Prime Safety, Prism Media, Proto Parts, Kite Travel]}
  - {singular: tender, plural: tenders, verb: Publish tender, quantity: bidders, amount: ceiling, flag: sealed, text: criteria,
     group: phase, groups: [open, evaluating, awarded],
     label: scope, names: [Catering, Car leasing, Cabling, Security, Server refresh, Snow clearing, Waste removal, Web redesign, Window cleaning, Uniforms]}
