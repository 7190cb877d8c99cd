app_sources += files(
  'mt-effect-row.c',
  'mt-entry-actions.c',
  'mt-entry-card.c',
  'mt-entry-dialog.c',
  'mt-entry-menu.c',
  'mt-give-popover.c',
  'mt-giving-terms.c',
  'mt-library-dialog.c',
)
