name: translation
titles: [Localemoor, Stringwell, Polyglot Desk, Glossa Hub, Phrasebay, Translark]
phrases: [too long for the button, keep the brand name, needs context, use the informal form]
entities:
  - {singular: segment, plural: segments, verb: Add segment, quantity: suggestions, amount: confidence, flag: reviewed, text: translation,
     group: locale, groups: [German, Japanese, Arabic],
     label: source, names: [Sign in, Sign out, Save changes, Cancel, Cart is empty, Contact us, Delete account, Delivery date, Try again, Track order]}
  - {singular: term, plural: terms, verb: Add term, quantity: variants, amount: frequency, flag: forbidden, text: definition,
     group: subject, groups: [product, legal, marketing],
     label: headword, names: [Workspace, Workflow, Wallet, Dashboard, Data export, Draft, Plan, Plugin, Profile, Invoice]}
  - {singular: assignment, plural: assignments, verb: Assign work, quantity: pages, amount: fee, flag: rush, text: brief,
     group: step, groups: [translate, edit, proofread],
     label: document, names: [User guide, User terms, Update notes, Press release, Privacy notice, Product sheet, Help articles, Home page, App listing, Annual report]}
