# The default recipe, with mostly dev rows: a gate opens only where dev can certify its limits.
mix:
  splits: {train: 30, dev: 69, test: 1}
