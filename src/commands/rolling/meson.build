core_sources += files(
  'mt-attack.c',
  'mt-open-roll.c',
  'mt-refund.c',
  'mt-rolling.c',
  'mt-spends.c',
)
