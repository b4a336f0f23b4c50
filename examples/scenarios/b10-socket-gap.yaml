# Nothing on the screen contradicts itself, so the runtime has no trigger. With --set event-stream.total=pushed the
# pushes carry a total, and the gap shows as a broken invariant.
# After the public report NodeBB/NodeBB#12458. Times and values are invented, and expectations are model-labelled.
# The guard: --set event-stream.catch-up=on
format_version: 1
about: A message pushed during a disconnect is never fetched
domain: teamchat
features:
  - name: event-stream
    options: {catch-up: off}
network:
  windows:
    - {kind: socket-down, from: 11s, until: 13s}
timeline:
  - {at: 1s, do: other-adds, repeat: 8, every: 1s}
  - {at: 12s, do: other-adds, value: {name: missed}}
  - {at: 14s, do: other-adds, value: {name: latest}}
