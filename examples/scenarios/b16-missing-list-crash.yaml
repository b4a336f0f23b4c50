# The app has polled 25 arrays. Someone removes the last item, and the server leaves the empty array out.
# After the public report syndesisio/syndesis#1591. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set work-queue.default-empty=on
format_version: 1
about: A 200 without its array makes the app throw
domain: helpdesk
features:
  - name: work-queue
    options: {omit-empty: on, default-empty: off, period: 2000}
timeline:
  - {at: 49s, do: other-removes, item: Login loop}
