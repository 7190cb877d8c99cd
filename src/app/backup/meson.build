app_sources += files(
  'mt-backup-actions.c',
  'mt-backup-keeper.c',
  'mt-failure-window.c',
  'mt-restore-form.c',
)
