core_sources += files(
  'mt-amendment.c',
  'mt-dice-plan.c',
  'mt-dice-source.c',
  'mt-goal.c',
  'mt-replay.c',
  'mt-tally.c',
  'mt-throw.c',
)
subdir('notation')
subdir('odds')
