# The user types on while a save is under way. The app takes only the version from the response, so applying and
# discarding that write cost exactly the same. Expected, as model-labelled: apply.
format_version: 1
about: Acting changes nothing
features: [autosave]
network:
  cues:
    - {endpoint: save, at: 1300ms, latency: 400ms}
timeline:
  - {at: 1s, do: text, type: " now"}
  - {at: 1500ms, do: text, type: "!"}
