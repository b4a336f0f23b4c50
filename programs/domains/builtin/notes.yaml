name: notes
titles: [Jotwell, Marginote, Leafpad, Thinkdrawer, Scrawly, Notemoss]
phrases: [remember to call mum, idea for chapter two, look this up later, buy stamps]
entities:
  - {singular: note, plural: notes, verb: New note, quantity: attachments, amount: words, flag: pinned, text: body,
     group: color, groups: [yellow, blue, green],
     label: title, names: [Meeting notes, Meal ideas, Memoir outline, Packing list, Paint colours, Party plan, Reading list, Recipes to try, Renovation, Gift ideas]}
  - {singular: notebook, plural: notebooks, verb: New notebook, quantity: sections, amount: size, flag: shared, text: description,
     group: space, groups: [personal, work, study],
     label: name, names: [Journal, Job search, Japanese, Thesis, Therapy, Travel, House, Hobbies, Health, Finance]}
  - {singular: checklist, plural: checklists, verb: New checklist, quantity: steps, amount: progress, flag: finished, text: remarks,
     group: cadence, groups: [daily, weekly, once],
     label: heading, names: [Morning routine, Move house, Monthly bills, Camping kit, Car service, Cleaning, Launch day, Laundry, Tax return, Trip prep]}
