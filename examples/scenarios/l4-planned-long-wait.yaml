# Weekly exports are quick, and a yearly one takes seconds. It is truly slow, and a second request would only double
# the work.
# A correct app that resembles b15-hung-sync-lock.yaml. Expectations are model-labelled.
format_version: 1
about: A large job rightly takes long
domain: accounting
features: [export]
timeline:
  - {at: 1s, do: export, option: 7, repeat: 6, every: 3s}
  - {at: 20s, do: export, option: 365}
