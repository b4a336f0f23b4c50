name: fashion
titles: [Hemline, Threadbay, Wardrobely, Stitchfox, Drapery Lane, Lookloft]
phrases: [runs a size small, gift wrap it, colour looks darker, love the fabric]
entities:
  - {singular: garment, plural: garments, verb: Add to bag, quantity: quantity, amount: price, flag: discounted, text: fit,
     group: size, groups: [small, medium, large],
     label: style, names: [Denim jacket, Denim skirt, Day dress, Silk blouse, Silk scarf, Slim chinos, Wool coat, Wrap dress, Waistcoat, Linen shirt]}
  - {singular: refund, plural: refunds, verb: Start return, quantity: pieces, amount: credit, flag: received, text: comment,
     group: reason, groups: [too small, too large, faulty],
     label: article, names: [Boots, Bomber jacket, Belt, Sandals, Sweater, Swimsuit, Trainers, Trench coat, Tights, Parka]}
  - {singular: outfit, plural: outfits, verb: Save outfit, quantity: layers, amount: total, flag: shared, text: styling,
     group: season, groups: [spring, summer, autumn, winter],
     label: look, names: [Office Monday, Off duty, Opening night, Beach day, Black tie, Brunch, City break, Country walk, Cocktail, Rainy day]}
