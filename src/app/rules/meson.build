app_sources += files(
  'mt-face-grid.c',
  'mt-game-list.c',
  'mt-house-rules-dialog.c',
  'mt-knob-field.c',
  'mt-rules-actions.c',
)
