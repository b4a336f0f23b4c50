name: monitoring
titles: [Uptimely, Pagerlark, Signalmoor, Watchfire, Graphwell, Oncall Owl]
phrases: [looking into it, started after the deploy, false alarm, handing over to Lee]
entities:
  - {singular: incident, plural: incidents, verb: Declare incident, quantity: responders, amount: impact, flag: acknowledged, text: timeline,
     group: severity, groups: [sev1, sev2, sev3],
     label: title, names: [Disk full, DNS errors, Database lag, Checkout down, Cache misses, Cert expiring, High latency, High CPU, Queue backlog, Quota reached]}
  - {singular: monitor, plural: monitors, verb: Add monitor, quantity: probes, amount: threshold, flag: muted, text: runbook,
     group: region, groups: [europe, americas, asia],
     label: target, names: [Home page, Health check, Help centre, Payments API, Partner feed, Push service, Search API, Signup flow, Storage, Login page]}
  - {singular: rotation, plural: rotations, verb: Create rotation, quantity: people, amount: hours, flag: active, text: notes,
     group: handover, groups: [daily, weekly, fortnightly],
     label: team, names: [Platform, Payments, Product web, Database, Data science, Developer tools, Network, Night cover, Security, Storefront]}
