format: 1
name: apiary
titles: [Hivebook, Combwise, Waggle Desk]
phrases: [queen seen today, feed before winter]
entities:
  - singular: hive
    plural: hives
    label: name
    names: [Orchard, Old oak, Meadow, Mill lane, Clover, Chapel]
    quantity: frames
    amount: weight
    flag: queened
    group: temper
    groups: [calm, lively, fierce]
    text: notes
    verb: Add hive
