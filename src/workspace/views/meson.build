core_sources += files(
  'mt-history-search.c',
  'mt-recap.c',
  'mt-roster.c',
  'mt-status.c',
  'mt-visibility.c',
)
