core_sources += files(
  'mt-event-text.c',
)
