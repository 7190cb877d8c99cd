app_sources += files(
  'mt-export-actions.c',
  'mt-export-dialog.c',
  'mt-print.c',
)
