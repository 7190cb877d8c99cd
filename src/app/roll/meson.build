app_sources += files(
  'mt-dice-picker.c',
  'mt-feat-dialog.c',
  'mt-odds-button.c',
  'mt-odds-chart.c',
  'mt-offered-roll-button.c',
  'mt-opponent-picker.c',
  'mt-real-dice-bar.c',
  'mt-result-card.c',
  'mt-roll-options.c',
  'mt-roll-pane.c',
  'mt-spend-row.c',
  'mt-standard-roll-menu.c',
)
