app_sources += files(
  'mt-award-field.c',
  'mt-experience-actions.c',
  'mt-experience-card.c',
  'mt-experience-dialog.c',
  'mt-purchase-field.c',
)
