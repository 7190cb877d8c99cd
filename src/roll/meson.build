core_sources += files(
  'mt-contest.c',
  'mt-forecast.c',
  'mt-opposition.c',
  'mt-plan-count.c',
  'mt-plan-sum.c',
  'mt-plan-symbols.c',
  'mt-roll-plan.c',
  'mt-working.c',
)
