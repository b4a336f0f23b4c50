# The first search answers last. Expected, as model-labelled: stale, discard.
format_version: 1
about: A stale response
features:
  - name: typeahead
    options: {latest: none}
network:
  cues:
    - {endpoint: search, at: 1s, latency: 1s}
timeline:
  - {at: 1s, do: query, type: so, pace: 200ms}
