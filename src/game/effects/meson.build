core_sources += files(
  'mt-effect-add-dice.c',
  'mt-effect-add-successes.c',
  'mt-effect-add-to-total.c',
  'mt-effect-change-pool.c',
  'mt-effect-ignore-wounds.c',
  'mt-effect-none.c',
  'mt-effect-raise-trait.c',
  'mt-effect-reroll-some.c',
  'mt-effect-reroll.c',
  'mt-effect-upgrade-dice.c',
  'mt-effect-use-feature.c',
  'mt-effects.c',
)
