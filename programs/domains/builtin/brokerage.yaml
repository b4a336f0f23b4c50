name: brokerage
titles: [Tickerhall, Bullfinch Trade, Marginalia, Quotewell, Longshort, Stakeboard]
phrases: [buy on the dip, earnings next week, trim if it doubles, long term hold]
entities:
  - {singular: order, plural: orders, verb: Place order, quantity: shares, amount: limit, flag: filled, text: rationale,
     group: side, groups: [buy, sell, short],
     label: symbol, names: [ALDR, ALTO, AMBR, BRIK, BRYN, BOLT, CEDR, CELO, CRUX, DUNE]}
  - {singular: holding, plural: holdings, verb: Add holding, quantity: lots, amount: basis, flag: reinvest, text: thesis,
     group: sector, groups: [equity, bond, commodity],
     label: fund, names: [Global Index, Global Bond, Gold Trust, Small Cap, Smart Grid, Short Treasury, Emerging Markets, Energy Select, Europe Value, Tech Growth]}
  - {singular: alert, plural: alerts, verb: Set alert, quantity: repeats, amount: threshold, flag: armed, text: message,
     group: channel, groups: [push, email, text],
     label: condition, names: [Price above, Price below, Percent move, Volume spike, Volatility, Dividend date, Day high, Day low, Earnings call, Margin warning]}
