core_sources += files(
  'mt-error.c',
  'mt-folders.c',
  'mt-text.c',
)
