# The server answers 422 to one filter, for ever. The app repeats the request at once, without limit.
# After the public report SwissDataScienceCenter/renku-ui#3620. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set filters.read-retry=backoff
format_version: 1
about: A permanent rejection is retried without pause
domain: laboratory
features:
  - name: filters
    options: {read-retry: storm, storm-limit: 1000}
network:
  cues:
    - {endpoint: list, from: 1s, latency: 30ms, status: 422}
timeline:
  - {at: 1s, do: category, option: freezer}
length: 4s
