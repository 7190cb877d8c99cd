core_sources += files(
  'mt-outlook.c',
  'mt-roll-draft.c',
  'mt-roster.c',
  'mt-table-campaigns.c',
  'mt-table.c',
)
