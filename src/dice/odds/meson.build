core_sources += files(
  'mt-amendment.c',
  'mt-budget.c',
  'mt-chance.c',
  'mt-distribution.c',
  'mt-group-odds.c',
  'mt-keep-odds.c',
  'mt-lead-odds.c',
  'mt-odds.c',
  'mt-score.c',
)
