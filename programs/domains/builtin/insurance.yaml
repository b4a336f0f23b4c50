name: insurance
titles: [Coverlane, Claimstone, Surebrook, Policyhive, Umbrelle, Riskwarden]
phrases: [photos attached, nobody was hurt, waiting for the police report, second quote needed]
entities:
  - {singular: claim, plural: claims, verb: File claim, quantity: documents, amount: payout, flag: approved, text: narrative,
     group: stage, groups: [reported, assessing, settled],
     label: incident, names: [Burst pipe, Burglary, Broken window, Hail damage, Hit and run, House fire, Stolen bike, Storm damage, Slip and fall, Lost luggage]}
  - {singular: policy, plural: policies, verb: Issue policy, quantity: dependents, amount: premium, flag: renewing, text: exclusions,
     group: tier, groups: [basic, plus, complete],
     label: product, names: [Home contents, Home building, Holiday, Motor, Motorbike, Mobile phone, Pet care, Personal injury, Public liability, Term life]}
  - {singular: adjuster, plural: adjusters, verb: Assign adjuster, quantity: caseload, amount: limit, flag: licensed, text: notes,
     group: territory, groups: [coastal, inland, metro],
     label: name, names: [Gail Sims, Gary Noel, Gabe Ferro, Mona Hadi, Moses King, Molly Tran, Seth Ray, Selma Oz, Sean Duffy, Wren Ali]}
