core_sources += files(
  'mt-bidi.c',
  'mt-error.c',
  'mt-folders.c',
  'mt-free-name.c',
  'mt-int-map.c',
  'mt-spelling.c',
  'mt-text.c',
  'mt-wrap-mode.c',
)
