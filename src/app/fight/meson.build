app_sources += files(
  'mt-combatant-row.c',
  'mt-damage-bar.c',
  'mt-damage-popover.c',
  'mt-fight-dialog.c',
  'mt-fight-pane.c',
  'mt-stance-button.c',
  'mt-wound-buttons.c',
)
