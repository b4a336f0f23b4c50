name: therapy
titles: [Calmharbor, Moodmoss, Stillwater App, Mindlark, Breathewell, Innerleaf]
phrases: [slept badly, felt calmer afterwards, busy day at work, talk about this next time]
entities:
  - {singular: entry, plural: entries, verb: Log mood, quantity: triggers, amount: intensity, flag: private, text: reflection,
     group: daypart, groups: [morning, afternoon, night],
     label: feeling, names: [Anxious, Angry, Amused, Calm, Content, Confused, Tired, Tense, Thankful, Hopeful]}
  - {singular: practice, plural: practices, verb: Start practice, quantity: repeats, amount: minutes, flag: guided, text: script,
     group: aim, groups: [sleep, focus, stress],
     label: technique, names: [Body scan, Box breathing, Bedtime story, Gratitude, Grounding, Gentle stretch, Mindful walk, Mantra, Loving kindness, Letting go]}
  - {singular: session, plural: sessions, verb: Book session, quantity: sittings, amount: fee, flag: remote, text: topics,
     group: approach, groups: [cognitive, family, coaching],
     label: counsellor, names: [Dr Patel, Dr Okoye, Dr Weiss, Lena Brook, Leon Marsh, Lea Fontaine, Sam Idowu, Sara Quist, Saul Green, Kit Rowe]}
