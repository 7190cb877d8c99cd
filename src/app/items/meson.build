app_sources += files(
  'mt-item-actions.c',
  'mt-item-card.c',
  'mt-item-dialogs.c',
)
