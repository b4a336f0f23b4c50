name: recruiting
titles: [Hirefinch, Talentry, Shortlisted, Offerlane, Scoutdesk, Funnelfolk]
phrases: [strong on system design, four weeks notice, wants remote work, check references]
entities:
  - {singular: candidate, plural: candidates, verb: Add candidate, quantity: interviews, amount: expectation, flag: referred, text: impressions,
     group: stage, groups: [applied, screen, onsite, offer],
     label: name, names: [Elena Popov, Eli Marks, Ella Boone, Marcus Day, Maya Sen, Malik Ford, Tess Young, Teo Blanc, Terry Ng, Ravi Menon]}
  - {singular: job, plural: jobs, verb: Post job, quantity: openings, amount: salary, flag: remote, text: requirements,
     group: team, groups: [product, platform, marketing],
     label: role, names: [Data analyst, Data engineer, Designer, Product manager, Program lead, Payroll clerk, Sales director, Site engineer, Support agent, Copywriter]}
  - {singular: interview, plural: interviews, verb: Schedule interview, quantity: panelists, amount: score, flag: recorded, text: feedback,
     group: format, groups: [phone, video, in person],
     label: topic, names: [Coding, Culture, Case study, Portfolio, Pairing, Presentation, Architecture, Analytics, Leadership, Live debugging]}
