core_sources += files(
  'mt-backups.c',
  'mt-restore.c',
  'mt-snapshot.c',
)
