core_sources += files(
  'mt-dice-pool-parser.c',
  'mt-dice-pool.c',
  'mt-entry-text.c',
  'mt-formula-text.c',
  'mt-health.c',
  'mt-library.c',
  'mt-limits.c',
  'mt-points.c',
  'mt-sheet-summary.c',
  'mt-trait-values.c',
  'mt-trait-working.c',
  'mt-traits.c',
)
