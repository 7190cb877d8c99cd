app_sources += files(
  'mt-column-list.c',
  'mt-import-actions.c',
  'mt-import-dialog.c',
  'mt-import-job.c',
  'mt-import-preview.c',
)
