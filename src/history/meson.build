core_sources += files(
  'mt-contest-text.c',
  'mt-event-text.c',
  'mt-hit-text.c',
  'mt-throw-text.c',
)
