name: crm
titles: [Dealgrove, Leadlark, Pipewright, Rapporto, Closewell, Prospectory]
phrases: [call back on Thursday, budget is approved, sent the proposal, champion has left]
entities:
  - {singular: deal, plural: deals, verb: Create deal, quantity: seats, amount: value, flag: hot, text: notes,
     group: stage, groups: [lead, demo, proposal, won],
     label: company, names: [Acorn Labs, Acme Tools, Active Minds, Nimbus Foods, Nickel Works, Nile Textiles, Vertex Paper, Verde Farms, Vesper Media, Quill Legal]}
  - {singular: contact, plural: contacts, verb: Add contact, quantity: touches, amount: score, flag: subscribed, text: background,
     group: source, groups: [referral, webinar, outbound],
     label: name, names: [Bruno Sala, Brenda Koh, Brett Lowe, Chloe Tan, Chris Abbot, Chen Wei, Ines Mota, Ingrid Dahl, Indra Pal, Owen Price]}
  - {singular: activity, plural: activities, verb: Log activity, quantity: attempts, amount: minutes, flag: done, text: outcome,
     group: kind, groups: [call, email, meeting],
     label: subject, names: [Intro call, Invoice chase, Integration review, Demo, Decision meeting, Discovery, Renewal talk, Reference call, Pricing review, Pilot kickoff]}
