core_sources += files(
  'mt-gain-option.c',
  'mt-history-search.c',
  'mt-next-roll.c',
  'mt-players-screen.c',
  'mt-recap.c',
  'mt-roster-order.c',
  'mt-roster.c',
  'mt-status.c',
  'mt-visibility.c',
  'mt-way-out.c',
)
