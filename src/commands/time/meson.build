core_sources += files(
  'mt-boosts.c',
  'mt-clock.c',
  'mt-fight.c',
)
