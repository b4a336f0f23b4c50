# While mail is opened and marked, the runtime learns that the badge counts the unread messages. Deleting one forgets
# the badge.
# After the public report owncloud-archive/mail#634. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set inbox.derive=on
format_version: 1
about: Deleting an unread message leaves the badge as it was
domain: email
features:
  - name: inbox
    options: {derive: off}
timeline:
  - {at: 1s, do: open, repeat: 6, every: 2s}
  - {at: 2s, do: mark-unread, repeat: 6, every: 2s}
  - {at: 13s, do: other-adds, value: {subject: Lunch today}}
  - {at: 15s, do: delete, item: Lunch today}
