core_sources += files(
  'mt-archive-bounds.c',
  'mt-archive-reader.c',
  'mt-archive-tree.c',
  'mt-archive-writer.c',
)
