name: contracts
titles: [Quillsign Desk, Inkless, Countersign, Pactly, Dottedline, Clausebox]
phrases: [initial every page, wrong company name, please sign by Friday, terms as agreed]
entities:
  - {singular: agreement, plural: agreements, verb: Send agreement, quantity: signers, amount: value, flag: executed, text: message,
     group: stage, groups: [draft, sent, signed],
     label: title, names: [Mutual NDA, Master services, Maintenance, Offer letter, Office lease, Order form, Supplier terms, Share option, Statement of work, Reseller]}
  - {singular: clause, plural: clauses, verb: Add clause, quantity: fallbacks, amount: cap, flag: mandatory, text: wording,
     group: risk, groups: [low, medium, high],
     label: heading, names: [Liability, Licence, Late payment, Termination, Term, Taxes, Indemnity, Insurance, Inspection, Warranty]}
  - {singular: signer, plural: signers, verb: Add signer, quantity: reminders, amount: limit, flag: verified, text: note,
     group: role, groups: [approver, witness, signatory],
     label: name, names: [Paula Dent, Paul Iqbal, Pavel Novy, Rena Falk, Rex Turner, Reza Amini, Lola Bright, Louis Petit, Lorna Kaye, Ed Sharp]}
