core_sources += files(
  'mt-json-guard.c',
  'mt-json-patch.c',
  'mt-json-pieces.c',
  'mt-json.c',
)
