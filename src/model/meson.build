core_sources += files(
  'mt-export.c',
  'mt-history-search.c',
  'mt-import-file.c',
  'mt-outlook.c',
  'mt-recap.c',
  'mt-roll-draft.c',
  'mt-roster.c',
  'mt-table-archive.c',
  'mt-table-backups.c',
  'mt-table-campaigns.c',
  'mt-table-import.c',
  'mt-table.c',
)
