name: blogging
titles: [Quillpost, Draftwood, Penlight, Scribbly, Longform Loft, Postlark]
phrases: [rewrite the opening, add a cover image, thanks for reading, fix the broken link]
entities:
  - {singular: post, plural: posts, verb: New post, quantity: likes, amount: readtime, flag: published, text: body,
     group: topic, groups: [travel, food, tech],
     label: title, names: [Why I walk, What I cooked, Winter reading, Ten small habits, Ten days in Crete, Testing in anger, Learning piano, Leaving the city, Letters home, Garden diary]}
  - {singular: comment, plural: comments, verb: Add comment, quantity: replies, amount: karma, flag: flagged, text: message,
     group: queue, groups: [pending, approved, spam],
     label: commenter, names: [bookworm7, bob_k, bonnie, night_owl, nina_r, nomad22, tea_time, techdad, tess, wanderer]}
  - {singular: page, plural: pages, verb: Add page, quantity: blocks, amount: views, flag: hidden, text: content,
     group: menu, groups: [header, footer, sidebar],
     label: heading, names: [About, Archive, Ask me, Contact, Colophon, Courses, Projects, Press, Privacy, Now]}
