# One intent makes two requests. Expected, as model-labelled: duplicate, coalesce.
format_version: 1
about: A double click
features: [cart]
network:
  latency: 400ms
timeline:
  - {at: 1s, do: add, item: Sourdough, slips: [120ms]}
