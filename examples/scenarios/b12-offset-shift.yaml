# Someone posts after the first page has loaded, so the second page starts with the last row of the first. Earlier
# scrolling lets the runtime learn that ids are unique.
# After the public report jointakahe/takahe#518. Times and values are invented, and expectations are model-labelled.
# The guard: --set infinite-scroll.paging=cursor
format_version: 1
about: An insert between two pages repeats a row
domain: social
features:
  - name: infinite-scroll
    options: {paging: offset, merge-by-id: off}
timeline:
  - {at: 1s, do: more, repeat: 8, every: 2s}
  - {at: 2s, do: top, repeat: 8, every: 2s}
  - {at: 19s, do: other-adds, value: {caption: Just now}}
  - {at: 20s, do: more}
