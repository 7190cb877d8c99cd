core_sources += files(
  'mt-character-merge.c',
  'mt-decode.c',
  'mt-example.c',
  'mt-import-command.c',
  'mt-imported-characters.c',
  'mt-imported-sheet.c',
  'mt-importers.c',
)
subdir('dnd5e')
subdir('spreadsheet')
