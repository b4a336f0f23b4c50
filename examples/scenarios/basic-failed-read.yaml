# Expected, as model-labelled: transient, retry.
format_version: 1
about: A read fails once, and the app never repeats it
features: [typeahead]
network:
  cues:
    - {endpoint: search, at: 1s, status: 503}
timeline:
  - {at: 1s, do: query, type: so}
