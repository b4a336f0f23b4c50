# The default recipe, with as many dev rows as train rows: a gate opens only where dev can certify its limits.
mix:
  splits: {train: 50, dev: 45, test: 5}
