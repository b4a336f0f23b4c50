name: advertising
titles: [Adloom, Clickharbor, Bannerly, Reachwell, Bidlark, Campaignery]
phrases: [pause over the weekend, new copy from the client, cap at fifty a day, logo is blurry]
entities:
  - {singular: campaign, plural: campaigns, verb: Launch campaign, quantity: placements, amount: budget, flag: live, text: brief,
     group: objective, groups: [awareness, traffic, sales],
     label: name, names: [Spring sale, Spring launch, Store opening, Back to school, Black Friday, Brand story, Holiday gifts, Home makeover, Win back, Winter boots]}
  - {singular: creative, plural: creatives, verb: Add creative, quantity: sizes, amount: spend, flag: approved, text: copy,
     group: medium, groups: [image, video, text],
     label: headline, names: [Save today, Say hello, Sale ends soon, Try it free, Trade up, Treat yourself, New colours, Next day delivery, Made to last, Meet the team]}
  - {singular: keyword, plural: keywords, verb: Add keyword, quantity: clicks, amount: bid, flag: negative, text: note,
     group: match, groups: [exact, phrase, broad],
     label: term, names: [running shoes, running socks, rain jacket, cheap flights, chess set, child seat, desk lamp, desk chair, dog bed, yoga mat]}
