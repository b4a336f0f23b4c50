# The app has fetched rows 25 times. The user then picks a filter that matches nothing.
# A correct app that resembles b16-missing-list-crash.yaml. Expectations are model-labelled.
format_version: 1
about: A list that is usually full is rightly empty
domain: laboratory
features: [filters]
timeline:
  - {at: 2s, do: category, option: freezer, repeat: 12, every: 4s}
  - {at: 4s, do: category, option: all, repeat: 12, every: 4s}
  - {at: 50s, do: category, option: other}
