app_sources += files(
  'mt-column-list.c',
  'mt-encoding-choice.c',
  'mt-import-actions.c',
  'mt-import-dialog.c',
  'mt-import-job.c',
  'mt-import-names.c',
  'mt-import-preview.c',
)
