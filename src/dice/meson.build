core_sources += files(
  'mt-amendment.c',
  'mt-budget.c',
  'mt-chance.c',
  'mt-dice-plan.c',
  'mt-dice-source.c',
  'mt-distribution.c',
  'mt-goal.c',
  'mt-group-odds.c',
  'mt-keep-odds.c',
  'mt-lead-odds.c',
  'mt-odds.c',
  'mt-throw.c',
)
