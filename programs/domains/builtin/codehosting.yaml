name: codehosting
titles: [Commitly, Branchwood, Mergebay, Repohive, Diffwell, Forkyard]
phrases: [looks good to me, please add a test, rebased on main, nit about naming]
entities:
  - {singular: change, plural: changes, verb: Open change, quantity: approvals, amount: additions, flag: draft, text: description,
     group: status, groups: [open, approved, merged],
     label: title, names: [Fix flaky test, Fix typo, Filter by owner, Add dark mode, Add retries, Adjust padding, Remove old flag, Refactor parser, Rename module, Bump deps]}
  - {singular: repository, plural: repositories, verb: New repository, quantity: forks, amount: megabytes, flag: private, text: readme,
     group: language, groups: [Go, Python, Rust],
     label: name, names: [web-app, web-docs, worker, api-server, api-client, analytics, cli, cloud-infra, charts, mobile]}
  - {singular: bug, plural: bugs, verb: Report bug, quantity: votes, amount: effort, flag: confirmed, text: steps,
     group: severity, groups: [minor, major, critical],
     label: summary, names: [Crash on save, Crash on start, Cursor jumps, Memory leak, Menu overlap, Missing icon, Wrong total, Wrong locale, Broken link, Blank page]}
