# A genclass-sim recipe. Every key is optional: what a file leaves out keeps the value shown here.
format_version: 1

mix:
  # Weights multiply how often each thing is drawn. "*" stands for all that are not named, which are otherwise left
  # out: {cart: 1} is carts alone, and {cart: 3, "*": 1} is everything, with carts three times as often.
  features: {"*": 1}
  domains: {"*": 1}
  chaos: {"*": 1}
  personas: {"*": 1}
  # Features in one app, from 1 to 4.
  min_features: 1
  max_features: 3
  # The share of scenarios with a correct app, a calm network and no accidental input.
  clean: 0.25
  # In the other scenarios, the chance that an option which can be a defect is one.
  defects: 0.45
  # The chance that a feature uses an earlier feature's collection and store.
  sharing: 0.4
  # These multiply the length of sessions and the size of collections, from 1 to 100.
  session_scale: 1
  collection_scale: 1
  # Relative numbers of scenarios.
  splits: {train: 79, dev: 8, test: 13}
  # The shares that occur in one split only, from 0 to 0.4. Domains and features are rounded down.
  hold_out:
    dev: {domains: 0.09, families: 0.1, features: 0.04}
    test: {domains: 0.17, families: 0.2, features: 0.06}

# Weights on how often decisions of each trigger become rows, as under mix. "ask" is a developer's question.
triggers: {"*": 1}
# The share of scenarios that are not clean in which the runtime takes a few actions at random.
explore: 0.15
# Character budgets of the state. Each row draws one.
budgets: [1000, 2000, 2400]

# The numbers of futures after which labelling may stop.
futures: [3, 8, 16]
# "soft" spreads probability by how far each action trails the best; "gain" is the softmax of net gains.
label: soft
weights:
  area: 1.0
  final_client: 4.0
  final_server: 1.0
  relation_s: 0.8
  relation_final: 2.0
  errors: 1.5
  uncaught: 1.0
  wasted: 0.08
  latency_s: 0.25

# Your own domains: files, relative to this one. They join the built-in ones under mix.domains.
domain_files: []
