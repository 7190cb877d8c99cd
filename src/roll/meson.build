core_sources += files(
  'mt-contest.c',
  'mt-forecast.c',
  'mt-opposition.c',
  'mt-plan-dice.c',
  'mt-plan-goal.c',
  'mt-plan-pool.c',
  'mt-plan-summary.c',
  'mt-roll-amendment.c',
  'mt-roll-dice.c',
  'mt-roll-plan.c',
  'mt-standard-roll.c',
  'mt-working.c',
)
