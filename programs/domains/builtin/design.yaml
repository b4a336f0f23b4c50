name: design
titles: [Artboardly, Vectormoss, Mockwell, Pixelpair, Layerloft, Swatchbook]
phrases: [more space above the title, try the darker blue, align to the grid, ship it]
entities:
  - {singular: frame, plural: frames, verb: New frame, quantity: layers, amount: width, flag: locked, text: annotation,
     group: device, groups: [phone, tablet, desktop],
     label: screen, names: [Home, Home empty, Help, Settings, Search, Sign up, Checkout, Chat, Cart, Profile]}
  - {singular: component, plural: components, verb: Create component, quantity: variants, amount: usage, flag: deprecated, text: guidelines,
     group: library, groups: [core, marketing, icons],
     label: name, names: [Button, Badge, Banner, Tab bar, Table, Tag, Modal, Menu, Slider, Switch]}
  - {singular: remark, plural: remarks, verb: Add remark, quantity: replies, amount: priority, flag: resolved, text: body,
     group: topic, groups: [layout, copy, colour],
     label: reviewer, names: [Ivy Chen, Ivan Roos, Isla Munro, Kai Weber, Kara Singh, Kaz Mori, Leo Dunn, Lena Witt, Lev Adler, Mo Farouk]}
