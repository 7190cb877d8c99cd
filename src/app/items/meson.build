app_sources += files(
  'mt-counter-tile.c',
  'mt-item-actions.c',
  'mt-item-card.c',
  'mt-item-dialogs.c',
  'mt-roll-fields.c',
)
