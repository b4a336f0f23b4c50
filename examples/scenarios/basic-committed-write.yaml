# Retrying would create the item twice, which costs more than delivering the failure. Expected, as model-labelled:
# transient, deliver.
format_version: 1
about: A write commits, and then seems to fail
features: [create-form]
network:
  cues:
    - {endpoint: create, at: 1s, latency: 2s, commit: 100ms, fault: lost-reply}
timeline:
  - {at: 500ms, do: title, type: Rye}
  - {at: 1s, do: submit}
