app_sources += files(
  'mt-players-actions.c',
  'mt-players-dice.c',
  'mt-players-list.c',
  'mt-players-row.c',
  'mt-players-window.c',
)
