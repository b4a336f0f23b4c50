name: projects
titles: [Taskmoor, Sprintleaf, Boardmoss, Milestoned, Plankton Plans, Donewise]
phrases: [blocked by the API work, ready for review, split this in two, moved to next sprint]
entities:
  - {singular: task, plural: tasks, verb: Add task, quantity: subtasks, amount: estimate, flag: blocked, text: details,
     group: column, groups: [backlog, doing, review, done],
     label: title, names: [Fix signup, Fix footer, Finish onboarding, Write docs, Write tests, Wire up billing, Update icons, Upgrade database, Design settings, Deploy preview]}
  - {singular: milestone, plural: milestones, verb: Add milestone, quantity: weeks, amount: budget, flag: reached, text: summary,
     group: health, groups: [on track, at risk, late],
     label: goal, names: [Beta launch, Beta feedback, Brand refresh, Public release, Public API, Partner pilot, Security review, Search rewrite, Mobile app, Migration]}
  - {singular: risk, plural: risks, verb: Raise risk, quantity: owners, amount: exposure, flag: mitigated, text: response,
     group: severity, groups: [low, medium, high],
     label: threat, names: [Scope creep, Staff turnover, Supplier delay, Budget cut, Browser change, Data loss, Design churn, Dependency slip, Legal hold, License cost]}
