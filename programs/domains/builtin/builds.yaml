name: builds
titles: [Greenbuild, Pipelark, Shipgate, Runnerly, Artifactory Lane, Stagecoach CI]
phrases: [rerun with debug on, cache looks cold, hold the rollout, rolled back by hand]
entities:
  - {singular: pipeline, plural: pipelines, verb: Run pipeline, quantity: stages, amount: minutes, flag: required, text: summary,
     group: trigger, groups: [push, nightly, manual],
     label: name, names: [unit-tests, ui-tests, upload-docs, build-linux, build-mac, benchmarks, lint, license-scan, load-test, package]}
  - {singular: deployment, plural: deployments, verb: Deploy, quantity: replicas, amount: cost, flag: canary, text: changelog,
     group: environment, groups: [staging, preview, production],
     label: service, names: [gateway, geo-lookup, graph-api, billing, batch-jobs, bot-filter, search, scheduler, sessions, mailer]}
  - {singular: runner, plural: runners, verb: Add runner, quantity: cores, amount: rate, flag: idle, text: labels,
     group: platform, groups: [linux, windows, mac],
     label: host, names: [build-01, build-02, build-09, gpu-01, gpu-02, edge-04, edge-05, arm-03, arm-07, spare-11]}
