core_sources += files(
  'mt-campaign-rows.c',
  'mt-database.c',
  'mt-history.c',
  'mt-rows.c',
  'mt-schema.c',
  'mt-shelf.c',
  'mt-undo.c',
)
