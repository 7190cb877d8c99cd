app_sources += files(
  'mt-solid.c',
  'mt-space.c',
)
