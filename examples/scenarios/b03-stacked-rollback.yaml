# Two optimistic additions both fail. The second restores a snapshot that was taken while the first was showing.
# After the public report vercel/swr#1965. Times and values are invented, and expectations are model-labelled.
# The guard: --set quick-add.rollback=undo
format_version: 1
about: A rollback revives another update that failed
domain: grocery
features:
  - name: quick-add
    options: {rollback: snapshot}
network:
  cues:
    - {endpoint: create, from: 1s, until: 1100ms, latency: 500ms, status: 500}
timeline:
  - {at: 1s, do: add, value: Apples}
  - {at: 1100ms, do: add, value: Butter}
