name: photos
titles: [Shutterbay, Albumry, Snapmoss, Lumenroll, Framewell, Pixelattic]
phrases: [print this one, crop a bit tighter, grandpa in 1974, too dark]
entities:
  - {singular: picture, plural: pictures, verb: Upload picture, quantity: faces, amount: megapixels, flag: favorite, text: story,
     group: camera, groups: [phone, mirrorless, film],
     label: caption, names: [Sunrise, Sunflowers, Surf lesson, Birthday cake, Bike ride, Big wave, First steps, Fireworks, Fishing trip, Old harbor]}
  - {singular: album, plural: albums, verb: Create album, quantity: contributors, amount: size, flag: shared, text: description,
     group: year, groups: [this year, last year, older],
     label: title, names: [Italy, Iceland, Island hop, Wedding, Weekend away, Wildlife, Baby, Back garden, Band nights, Reunion]}
  - {singular: print, plural: prints, verb: Order prints, quantity: copies, amount: price, flag: framed, text: dedication,
     group: finish, groups: [matte, gloss, lustre],
     label: product, names: [Canvas, Calendar, Coaster set, Photo book, Poster, Panorama, Mug, Magnet, Mini prints, Jigsaw]}
