# Two intents make two identical requests. Expected, as model-labelled: expected, send.
format_version: 1
about: A deliberate repeat
features: [cart]
timeline:
  - {at: 1s, do: add, item: Sourdough, repeat: 2, every: 600ms}
