app_sources += files(
  'mt-face-grid.c',
  'mt-game-list.c',
  'mt-house-rules-dialog.c',
  'mt-rule-setting-field.c',
  'mt-rules-actions.c',
)
