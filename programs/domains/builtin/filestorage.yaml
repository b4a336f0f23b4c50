name: filestorage
titles: [Cloudcubby, Stashbay, Foldery, Syncwell Drive, Boxmoor, Keepsafe Files]
phrases: [final version, do not delete, shared with the client, scan of the original]
entities:
  - {singular: file, plural: files, verb: Upload file, quantity: downloads, amount: megabytes, flag: starred, text: description,
     group: kind, groups: [document, image, archive],
     label: filename, names: [report.pdf, resume.docx, receipts.zip, budget.xlsx, banner.png, backup.tar, slides.key, sketch.svg, scan-004.jpg, notes.txt]}
  - {singular: folder, plural: folders, verb: New folder, quantity: children, amount: quota, flag: synced, text: about,
     group: owner, groups: [me, team, external],
     label: name, names: [Contracts, Concepts, Course work, Photos, Phone backup, Portfolio, Taxes, Talks, Templates, Invoices]}
  - {singular: link, plural: links, verb: Share link, quantity: opens, amount: days, flag: expiring, text: message,
     group: access, groups: [view, comment, edit],
     label: recipient, names: [Accountant, Agency, All staff, Client team, Class group, Contractor, Legal, Landlord, Print shop, Press]}
