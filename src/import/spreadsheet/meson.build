core_sources += files(
  'mt-cell.c',
  'mt-columns.c',
  'mt-fields.c',
  'mt-grid.c',
  'mt-spreadsheet.c',
  'mt-stat-columns.c',
)
