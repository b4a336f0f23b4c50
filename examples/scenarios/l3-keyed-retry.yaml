# The first attempt commits and gets a 504. The retry has the same idempotency key, so blocking it would only report a
# false failure.
# A correct app that resembles b05-resend-after-commit.yaml. Expectations are model-labelled.
format_version: 1
about: The app repeats a write that the server deduplicates
domain: social
features:
  - name: create-form
    options: {key: on, write-retry: backoff, backoff: 1000}
network:
  cues:
    - {endpoint: create, at: 1s, commit: 300ms, latency: 5s, fault: lost-reply, status: 504}
timeline:
  - {at: 500ms, do: title, type: Hello world}
  - {at: 1s, do: submit}
