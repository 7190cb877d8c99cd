core_sources += files(
  'mt-character-merge.c',
  'mt-decode.c',
  'mt-example.c',
  'mt-foundry-document.c',
  'mt-import-command.c',
  'mt-imported-additions.c',
  'mt-imported-characters.c',
  'mt-imported-sheet.c',
  'mt-importers.c',
  'mt-node.c',
)
subdir('dnd5e')
subdir('spreadsheet')
subdir('darkness')
subdir('workbook')
