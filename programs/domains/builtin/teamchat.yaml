name: teamchat
titles: [Huddlewire, Threadly, Pingroom, Banterbox, Deskchatter, Roomtone]
phrases: [on it, can someone review this, back in ten, deploy is finished]
entities:
  - {singular: channel, plural: channels, verb: Create channel, quantity: members, amount: activity, flag: archived, text: topic,
     group: section, groups: [teams, projects, social],
     label: name, names: [design, deploys, dev-help, general, gear-swap, growth, random, release, research, support]}
  - {singular: message, plural: messages, verb: Send message, quantity: replies, amount: length, flag: starred, text: body,
     group: kind, groups: [text, file, link],
     label: sender, names: [Ada Novak, Adam Frey, Aditi Roy, Ben Okoro, Bea Lund, Bert Hahn, Cam Ellis, Carla Dias, Cal Reyes, Dee Wong]}
  - {singular: reminder, plural: reminders, verb: Set reminder, quantity: snoozes, amount: minutes, flag: recurring, text: details,
     group: scope, groups: [me, channel, team],
     label: subject, names: [Standup, Status report, Stretch, Timesheet, Team lunch, Test run, Retro, Release notes, Renew domain, One to one]}
