core_sources += files(
  'mt-budget.c',
  'mt-chance.c',
  'mt-dice-plan.c',
  'mt-dice-source.c',
  'mt-distribution.c',
  'mt-goal.c',
  'mt-throw.c',
)
