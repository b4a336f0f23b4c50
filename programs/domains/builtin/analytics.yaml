name: analytics
titles: [Chartmoor, Funnelscope, Metricly, Cohortia, Dashgrove, Insightwell]
phrases: [exclude internal traffic, spike is from the campaign, compare with last year, numbers look low]
entities:
  - {singular: report, plural: reports, verb: Create report, quantity: charts, amount: rows, flag: scheduled, text: commentary,
     group: period, groups: [daily, weekly, monthly],
     label: title, names: [Revenue, Retention, Referrals, Signups, Site speed, Search terms, Churn, Checkout funnel, Channel mix, Active users]}
  - {singular: segment, plural: segments, verb: Save segment, quantity: rules, amount: share, flag: dynamic, text: definition,
     group: source, groups: [web, mobile, imported],
     label: name, names: [New visitors, Newsletter readers, Near renewal, Power users, Paying teams, Past buyers, Trial users, Tablet users, Lapsed, Large accounts]}
  - {singular: experiment, plural: experiments, verb: Start experiment, quantity: variants, amount: lift, flag: running, text: findings,
     group: surface, groups: [home, pricing, checkout],
     label: hypothesis, names: [Bigger button, Blue banner, Bundle offer, Short form, Social proof, Sticky header, Free trial, Free shipping, Annual default, Auto play]}
