core_sources += files(
  'mt-clock.c',
  'mt-encounters.c',
  'mt-end-unit-command.c',
  'mt-fight-order.c',
  'mt-fight.c',
  'mt-initiative.c',
)
