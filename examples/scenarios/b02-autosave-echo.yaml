# The app saves "Trip" a second after it is typed. The user types on, and the response puts "Trip" back before the
# next save.
# After the public report Automattic/wp-calypso#11567. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set autosave.echo=if-unedited
format_version: 1
about: The save response writes over later typing
domain: travel
features:
  - name: autosave
    options: {echo: overwrite, debounce: 1000}
network:
  cues:
    - {endpoint: save, at: 2s, latency: 800ms}
timeline:
  - {at: 1s, do: text, clear: true, type: Trip}
  - {at: 2200ms, do: text, type: " plan"}
