# The button stays live while its request is pending. The second click is a slip, so it carries no new intent.
# After the public report Dolibarr/dolibarr#40646. Times and values are invented, and expectations are model-labelled.
# The guard: --set create-form.lock=on
format_version: 1
about: A second click creates a second invoice
domain: accounting
features:
  - name: create-form
    options: {lock: off}
network:
  cues:
    - {endpoint: create, latency: 1s, commit: 900ms}
timeline:
  - {at: 500ms, do: title, type: Acme}
  - {at: 1s, do: submit, slips: [250ms]}
