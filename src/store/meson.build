core_sources += files(
  'mt-backups.c',
  'mt-campaign-rows.c',
  'mt-database-file.c',
  'mt-database.c',
  'mt-history.c',
  'mt-restore.c',
  'mt-rows.c',
  'mt-schema.c',
  'mt-shelf.c',
  'mt-snapshot.c',
  'mt-undo.c',
)
