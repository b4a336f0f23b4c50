# The server pushes an event again, and the app merges it by id. Applying and discarding cost exactly the same.
# Expected, as model-labelled: apply.
format_version: 1
about: Acting changes nothing
features: [event-stream]
network:
  chances: {push_repeat: 1}
timeline:
  - {at: 1s, do: other-adds}
