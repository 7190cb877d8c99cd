core_sources += files(
  'mt-pages.c',
  'mt-printed-sheet.c',
  'mt-printed-tracks.c',
  'mt-printed-traits.c',
  'mt-roster-csv.c',
)
