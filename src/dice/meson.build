core_sources += files(
  'mt-dice-plan.c',
  'mt-dice-source.c',
  'mt-goal.c',
  'mt-throw.c',
)
subdir('notation')
subdir('odds')
