app_sources += files(
  'mt-character-choice.c',
  'mt-character-picker.c',
  'mt-multi-select.c',
  'mt-roster-pane.c',
  'mt-roster-row.c',
  'mt-roster-rows.c',
  'mt-selection-bar.c',
  'mt-sidebar.c',
)
