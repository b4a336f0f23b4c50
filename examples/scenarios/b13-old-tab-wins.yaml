# This tab saves an edit to shared storage. The other tab saves the document as it loaded it, and this tab reads that
# back on regaining focus.
# After the public report excalidraw/excalidraw#3997. Times and values are invented, and expectations are
# model-labelled.
# The guard: --set tabs.compare-before-save=on --set tabs.version-check=on
format_version: 1
about: A second tab saves its old copy over newer work
domain: design
features:
  - name: tabs
    options: {compare-before-save: off, version-check: off}
timeline:
  - {at: 1s, do: edit, option: ship it}
  - {at: 5s, do: other-tab-saves}
  - {at: 6s, do: focus}
