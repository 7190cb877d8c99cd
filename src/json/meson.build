core_sources += files(
  'mt-json-guard.c',
  'mt-json-patch.c',
  'mt-json.c',
)
