# The list grows from 16 items to 20, with a matching total. The next item makes the total 21, and the page still
# holds 20.
# A correct app that resembles b09-counter-drift.yaml. Expectations are model-labelled.
format_version: 1
about: The total equalled the list's length only while all fitted one page
domain: library
features:
  - name: recent-items
    options: {page-size: 20}
timeline:
  - {at: 1s, do: add, repeat: 4, every: 2s}
  - {at: 10s, do: add, value: Beloved}
