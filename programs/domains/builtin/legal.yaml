name: legal
titles: [Briefwell, Docketry, Counselmoor, Clausely, Matterbook, Barrister Bay]
phrases: [privileged and confidential, client to confirm, file before noon, see clause nine]
entities:
  - {singular: matter, plural: matters, verb: Open matter, quantity: parties, amount: retainer, flag: billable, text: summary,
     group: practice, groups: [property, employment, disputes],
     label: caption, names: [Marsh v Doyle, Marlow lease, Mason estate, Crane merger, Crown appeal, Cruz v Metro, Bell trademark, Benton will, Berg v Holt, Tate licence]}
  - {singular: filing, plural: filings, verb: Add filing, quantity: exhibits, amount: fee, flag: served, text: remarks,
     group: court, groups: [district, appeals, tribunal],
     label: document, names: [Complaint, Counterclaim, Consent order, Motion to dismiss, Motion to compel, Memorandum, Affidavit, Answer, Appeal notice, Subpoena]}
  - {singular: entry, plural: entries, verb: Record time, quantity: units, amount: rate, flag: invoiced, text: narrative,
     group: grade, groups: [partner, associate, paralegal],
     label: work, names: [Drafting, Discovery, Deposition, Research, Review, Redlining, Client call, Court hearing, Closing, Travel]}
