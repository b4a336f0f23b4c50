name: compliance
titles: [Auditmoor, Controlbook, Attestly, Evidence Desk, Riskledger, Assurewell]
phrases: [screenshot attached, owner has changed, accepted until June, retest next quarter]
entities:
  - {singular: control, plural: controls, verb: Add control, quantity: tests, amount: coverage, flag: automated, text: procedure,
     group: framework, groups: [security, privacy, finance],
     label: objective, names: [Access review, Asset register, Alert triage, Backup test, Background checks, Change approval, Code review, Cash count, Vendor review, Visitor log]}
  - {singular: finding, plural: findings, verb: Raise finding, quantity: samples, amount: exposure, flag: remediated, text: recommendation,
     group: rating, groups: [low, medium, high],
     label: gap, names: [Stale accounts, Shared logins, Skipped review, Missing logs, Missing owner, Manual override, Late patching, Lost laptop, Open port, Old policy]}
  - {singular: training, plural: trainings, verb: Assign training, quantity: learners, amount: completion, flag: mandatory, text: outline,
     group: cycle, groups: [onboarding, annual, ad hoc],
     label: course, names: [Phishing, Privacy basics, Physical safety, Fire drill, First aid, Fraud signs, Anti bribery, Accessibility, Data handling, Diversity]}
