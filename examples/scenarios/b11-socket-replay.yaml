# On reconnection the server replays its last messages, and the app appends them without looking at their ids.
# After the public report OpenHands/OpenHands#12197. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set event-stream.merge-by-id=on
format_version: 1
about: History that is sent again is appended again
domain: builds
features:
  - name: event-stream
    options: {merge-by-id: off}
network:
  push_replay: true
  windows:
    - {kind: socket-down, from: 2s, until: 3s}
timeline:
  - {at: 1s, do: other-adds, value: {name: lint}}
  - {at: 1500ms, do: other-adds, value: {name: deploy}}
