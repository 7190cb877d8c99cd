core_sources += files(
  'mt-dice-pool.c',
  'mt-formula-text.c',
  'mt-health.c',
  'mt-limits.c',
  'mt-points.c',
  'mt-traits.c',
)
