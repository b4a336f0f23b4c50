name: email
titles: [Inboxly, Postwren, Mailmoor, Letterloop, Sendleaf, Zerobox]
phrases: [please see attached, thanks for the quick reply, looping in Dana, let us meet next week]
entities:
  - {singular: thread, plural: threads, verb: Compose, quantity: messages, amount: kilobytes, flag: unread, text: snippet,
     group: folder, groups: [inbox, archive, later],
     label: subject, names: [Invoice due, Interview times, Intro to Kai, Weekly report, Welcome aboard, Wedding plans, Trip receipts, Travel policy, Trial ending, Lunch]}
  - {singular: filter, plural: filters, verb: Add filter, quantity: matches, amount: weight, flag: enabled, text: pattern,
     group: effect, groups: [label, forward, delete],
     label: rule, names: [Newsletters, New hires, Notifications, Receipts, Recruiters, Reports, From boss, From bank, Family, Calendar]}
  - {singular: signature, plural: signatures, verb: Add signature, quantity: lines, amount: width, flag: primary, text: content,
     group: account, groups: [work, personal, club],
     label: name, names: [Formal, Formal short, Friendly, Sales, Support, Seasonal, Out of office, Outreach, Mobile, Minimal]}
