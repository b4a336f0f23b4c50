# The user adds one, twice. Coalescing the requests would lose an item.
# A correct app that resembles b04-double-submit.yaml. Expectations are model-labelled.
format_version: 1
about: Two identical requests carry two intents
domain: grocery
features: [counter]
network:
  cues:
    - {endpoint: increment, latency: 500ms}
timeline:
  - {at: 1s, do: add, repeat: 2, every: 300ms}
