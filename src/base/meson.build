core_sources += files(
  'mt-error.c',
  'mt-folders.c',
  'mt-spelling.c',
  'mt-text.c',
  'mt-wrap-mode.c',
)
