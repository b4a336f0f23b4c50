# The user widens the range, so that the query takes 3.5 s. The timer sends another every second, each slows the next,
# and the app waits for the newest alone.
# After the public report grafana/grafana#12755. Times and values are invented, and expectations are model-labelled.
# The guard: --set dashboard.chained=on
format_version: 1
about: Auto-refresh piles up a query that is too heavy
domain: monitoring
features:
  - name: dashboard
    options: {chained: off, period: 1000, work-per-day: 38, latest: request-id}
network:
  crowding: 1
timeline:
  - {at: 5500ms, do: range, option: 90}
length: 15s
