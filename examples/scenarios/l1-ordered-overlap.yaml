# The later write is the newer one, so discarding it would leave old results.
# A correct app that resembles b01-stale-typeahead.yaml. Expectations are model-labelled.
format_version: 1
about: Overlapping searches finish in order
domain: travel
features:
  - name: typeahead
    options: {latest: in-order}
network:
  cues:
    - {endpoint: search, from: 0s, until: 150ms, latency: 300ms}
timeline:
  - {at: 0s, do: query, type: p}
  - {at: 150ms, do: query, type: ar}
