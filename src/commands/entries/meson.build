core_sources += files(
  'mt-boosts.c',
  'mt-concentration.c',
  'mt-entry-changes.c',
  'mt-entry-commands.c',
  'mt-entry-lengths.c',
  'mt-entry-points.c',
  'mt-library-commands.c',
)
