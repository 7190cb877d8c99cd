core_sources += files(
  'mt-backups.c',
  'mt-make-backup.c',
  'mt-restore.c',
  'mt-snapshot.c',
)
