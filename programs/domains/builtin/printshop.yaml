name: printshop
titles: [Inkmoor, Pressrun, Bleedline, Printlark, Quirework, Tonerly]
phrases: [match the brand red, proof before printing, trim to the marks, need them by Thursday]
entities:
  - {singular: job, plural: jobs, verb: Order print, quantity: reams, amount: price, flag: proofed, text: instructions,
     group: finish, groups: [matte, gloss, uncoated],
     label: product, names: [Flyers, Folders, Forms, Posters, Postcards, Programmes, Banners, Booklets, Brochures, Stickers]}
  - {singular: paper, plural: papers, verb: Add paper, quantity: sheets, amount: cost, flag: recycled, text: notes,
     group: weight, groups: [light, medium, heavy],
     label: stock, names: [Silk white, Silk cream, Satin, Kraft brown, Kraft black, Laid ivory, Linen, Label sheet, Vellum, Vinyl]}
  - {singular: press, plural: presses, verb: Add press, quantity: trays, amount: speed, flag: idle, text: maintenance,
     group: process, groups: [digital, offset, wide format],
     label: machine, names: [Big Blue, Big Red, Binder, Folder one, Folder two, Foiler, Cutter, Creaser, Plotter, Platen]}
