name: winery
titles: [Cellarly, Vintbook, Corkwright, Tannin Desk, Barrelhouse Log, Terroiry]
phrases: [notes of plum, rack next week, a little too sharp, hold another year]
entities:
  - {singular: wine, plural: wines, verb: Add wine, quantity: cases, amount: price, flag: reserve, text: tasting,
     group: style, groups: [red, white, sparkling],
     label: cuvee, names: [Merlot, Malbec, Marsanne, Chardonnay, Chenin blanc, Cabernet, Pinot noir, Pinot gris, Petit verdot, Riesling]}
  - {singular: barrel, plural: barrels, verb: Fill barrel, quantity: fills, amount: litres, flag: topped, text: remarks,
     group: toast, groups: [light, medium, heavy],
     label: cooper, names: [Allier 1, Allier 2, Alsace 7, Vosges 3, Vosges 4, Virginia 9, Nevers 5, Nevers 6, Missouri 8, Minnesota 2]}
  - {singular: tasting, plural: tastings, verb: Book tasting, quantity: guests, amount: fee, flag: hosted, text: preferences,
     group: room, groups: [cellar, terrace, library],
     label: party, names: [Bauer group, Baker wedding, Bay Cyclists, Supper club, Sutton family, Summer tour, Trade buyers, Travel writers, Rotary, Romano party]}
