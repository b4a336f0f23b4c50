# The connection resets while the app fetches its configuration. The server is reachable again at once, but nothing
# asks.
# After the public report garethgeorge/backrest#1265. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set boot-config.boot-retry=on
format_version: 1
about: One failed request strands the app on its error screen
domain: filestorage
features:
  - name: boot-config
    options: {boot-retry: off}
network:
  cues:
    - {endpoint: read, at: 0s, latency: 150ms, status: reset}
