name: recipes
titles: [Stirwell, Cookmoss, Ladlebook, Simmerly, Potluck Pages, Thyme Saver]
phrases: [double the garlic, freezes well, kids loved it, needs ten more minutes]
entities:
  - {singular: recipe, plural: recipes, verb: Add recipe, quantity: servings, amount: minutes, flag: tested, text: method,
     group: course, groups: [soup, main, pudding],
     label: title, names: [Lentil soup, Lemon tart, Leek pie, Chili, Chicken stew, Chow mein, Pancakes, Paella, Pad see ew, Shakshuka]}
  - {singular: staple, plural: staples, verb: Add staple, quantity: jars, amount: price, flag: low, text: brand,
     group: shelf, groups: [spices, tins, baking],
     label: ingredient, names: [Cumin, Curry paste, Currants, Flour, Flaked almonds, Fish sauce, Rice, Rigatoni, Red lentils, Honey]}
  - {singular: menu, plural: menus, verb: Plan menu, quantity: dishes, amount: budget, flag: shopped, text: notes,
     group: week, groups: [this week, next week, later],
     label: occasion, names: [Sunday roast, Summer picnic, Supper club, Batch cook, Barbecue, Birthday tea, Meatless Monday, Movie snacks, Holiday feast, Quick lunches]}
