app_sources += files(
  'mt-affinity-dialog.c',
  'mt-combatant-row.c',
  'mt-damage-bar.c',
  'mt-damage-popover.c',
  'mt-encounter-dialog.c',
  'mt-fight-actions.c',
  'mt-fight-dialog.c',
  'mt-fight-pane.c',
  'mt-order-strip.c',
  'mt-stance-button.c',
  'mt-step-bar.c',
  'mt-wound-buttons.c',
)
