# The server commits the post, and a gateway answers 504. The user sees the error and sends it once more, which is no
# new intent, and nothing tells the server that it is the same post.
# After the public report mastodon/mastodon#7033. Times and values are invented, and expectations are model-labelled.
# The guard: --set create-form.key=on
format_version: 1
about: A write that seemed to fail is sent again
domain: social
features:
  - name: create-form
    options: {key: off}
network:
  cues:
    - {endpoint: create, at: 1s, commit: 300ms, latency: 5s, fault: lost-reply, status: 504}
timeline:
  - {at: 500ms, do: title, type: Hello world}
  - {at: 1s, do: submit, slips: [6500ms]}
