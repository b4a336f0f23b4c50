name: elearning
titles: [Coursewren, Lessonloft, Skillmoor, Learnlane, Studyhall Online, Tutorly]
phrases: [video will not load, great explanation, stuck on step three, more examples please]
entities:
  - {singular: course, plural: courses, verb: Enroll, quantity: modules, amount: price, flag: certified, text: outline,
     group: level, groups: [beginner, intermediate, advanced],
     label: title, names: [Python basics, Public speaking, Photography, Data analysis, Drawing, Digital marketing, Statistics, Spanish, Spreadsheets, Guitar]}
  - {singular: lesson, plural: lessons, verb: Add lesson, quantity: exercises, amount: minutes, flag: completed, text: transcript,
     group: medium, groups: [video, reading, lab],
     label: topic, names: [Variables, Vectors, Visual balance, Loops, Lighting, Linear models, Functions, Framing, Final project, Recap]}
  - {singular: quiz, plural: quizzes, verb: Create quiz, quantity: attempts, amount: score, flag: timed, text: feedback,
     group: difficulty, groups: [easy, medium, hard],
     label: name, names: [Week one, Week two, Warm up, Midterm, Mock exam, Mini check, Final, Fast facts, Practice set, Placement]}
