core_sources += files(
  'mt-record.c',
  'mt-stored-list.c',
  'mt-stored-roll.c',
  'mt-texts.c',
)
