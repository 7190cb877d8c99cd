app_sources += files(
  'mt-character-picker.c',
  'mt-roster-pane.c',
  'mt-roster-row.c',
  'mt-sidebar.c',
)
