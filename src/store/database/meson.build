core_sources += files(
  'mt-database-copy.c',
  'mt-database-file.c',
  'mt-database-locks.c',
  'mt-database.c',
  'mt-open-database.c',
  'mt-schema.c',
  'mt-wal.c',
)
