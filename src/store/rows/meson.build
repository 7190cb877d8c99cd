core_sources += files(
  'mt-campaign-list.c',
  'mt-campaign-rows.c',
  'mt-history.c',
  'mt-rows.c',
  'mt-undo.c',
)
