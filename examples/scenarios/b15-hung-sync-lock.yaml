# After some ordinary syncs, one connection dies silently. Its busy flag stays set, so an edit from another device
# never appears.
# After the public report memrynote/memry#931. Times and values are invented, and expectations are model-labelled.
# The guard: --set background-sync.lock-deadline=on
format_version: 1
about: A request that never settles stops all later syncs
domain: notes
features:
  - name: background-sync
    options: {lock-deadline: off, period: 5000}
network:
  cues:
    - {endpoint: list, at: 30s, fault: hang}
timeline:
  - {at: 32s, do: other-edits, item: Meal ideas, value: {words: 250}}
length: 42s
