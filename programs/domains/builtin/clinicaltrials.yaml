name: clinicaltrials
titles: [Trialmoor, Cohortwell, Protocolly, Studysite Hub, Enrolia, Blindarm]
phrases: [visit was out of window, consent signed again, diary not returned, query resolved]
entities:
  - {singular: participant, plural: participants, verb: Enroll participant, quantity: visits, amount: stipend, flag: eligible, text: notes,
     group: arm, groups: [placebo, low dose, high dose],
     label: code, names: [AMS-001, AMS-014, AMS-022, BER-003, BER-017, BOS-008, LIS-005, LIS-011, LON-002, OSL-009]}
  - {singular: site, plural: sites, verb: Open site, quantity: investigators, amount: budget, flag: initiated, text: monitoring,
     group: country, groups: [Portugal, Norway, Canada],
     label: hospital, names: [St Anne, St Mark, Stonebridge, Royal North, Royal Free Clinic, Rosewood, Lakeside, Lakeview, Laurel Park, Hillcrest]}
  - {singular: symptom, plural: symptoms, verb: Report symptom, quantity: episodes, amount: days, flag: serious, text: narrative,
     group: intensity, groups: [mild, moderate, severe],
     label: term, names: [Headache, Heartburn, Hives, Nausea, Nosebleed, Numbness, Fatigue, Fever, Fainting, Rash]}
