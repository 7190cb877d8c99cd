app_sources += files(
  'mt-party-row.c',
  'mt-party-view.c',
  'mt-spend-popover.c',
)
