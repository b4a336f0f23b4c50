name: nutrition
titles: [Macromoss, Platelog, Kalorie Lane, Bitecount, Nourishly, Mealmetric]
phrases: [bigger portion than usual, ate out, felt full, homemade version]
entities:
  - {singular: food, plural: foods, verb: Log food, quantity: servings, amount: calories, flag: verified, text: note,
     group: meal, groups: [breakfast, lunch, dinner, snack],
     label: name, names: [Oatmeal, Omelette, Orange, Chicken breast, Chickpeas, Chia pudding, Brown rice, Broccoli, Banana, Salmon]}
  - {singular: goal, plural: goals, verb: Set goal, quantity: streak, amount: grams, flag: reached, text: motivation,
     group: period, groups: [daily, weekly, monthly],
     label: target, names: [Protein, Potassium, Plant variety, Fibre, Fish twice, Fruit, Water, Whole grains, Less sugar, Less salt]}
  - {singular: supplement, plural: supplements, verb: Add supplement, quantity: capsules, amount: price, flag: taken, text: reason,
     group: timing, groups: [morning, with food, evening],
     label: product, names: [Vitamin D, Vitamin C, Vitamin B12, Magnesium, Multivitamin, Melatonin, Calcium, Creatine, Collagen, Iron]}
