# The search for "p" is slow, and its results arrive after those for "par".
# After the public report headwaymaps/headway#152. Times and values are invented, and expectations are model-labelled.
# The guard: --set typeahead.latest=abort
format_version: 1
about: A slow response replaces newer suggestions
domain: travel
features:
  - name: typeahead
    options: {latest: none}
network:
  cues:
    - {endpoint: search, at: 0s, latency: 700ms}
    - {endpoint: search, at: 150ms, latency: 150ms}
timeline:
  - {at: 0s, do: query, type: p}
  - {at: 150ms, do: query, type: ar}
