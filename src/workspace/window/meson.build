core_sources += files(
  'mt-roll-draft.c',
  'mt-roll-preview.c',
)
