core_sources += files(
  'mt-ods.c',
  'mt-sheet-writer.c',
  'mt-workbook.c',
  'mt-xlsx.c',
)
