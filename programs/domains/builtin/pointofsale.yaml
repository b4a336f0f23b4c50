name: pointofsale
titles: [Tillwise, Ringup, Counterly, Drawerline, Checkpoint Till, Receiptly]
phrases: [customer changed their mind, price tag was wrong, drawer is ten short, staff discount]
entities:
  - {singular: sale, plural: sales, verb: Ring up, quantity: quantity, amount: total, flag: voided, text: note,
     group: tender, groups: [cash, contactless, voucher],
     label: article, names: [Candle, Calendar, Canvas bag, Notebook, Novelty socks, Mug, Magnet, Map, Pen set, Postcards]}
  - {singular: register, plural: registers, verb: Open register, quantity: shifts, amount: float, flag: open, text: remarks,
     group: store, groups: [high street, mall, outlet],
     label: lane, names: [Front till, Front kiosk, Food counter, Back till, Bar, Balcony, Express 1, Express 2, Pop-up, Patio]}
  - {singular: markdown, plural: markdowns, verb: Add markdown, quantity: weeks, amount: percent, flag: active, text: signage,
     group: department, groups: [gifts, stationery, seasonal],
     label: promotion, names: [Clearance, Closing hour, Club price, Two for one, Three for two, Teacher day, Summer sale, Student deal, Bundle, Birthday]}
