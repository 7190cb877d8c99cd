core_sources += files(
  'mt-attack.c',
  'mt-blows.c',
  'mt-consequences.c',
  'mt-due-rolls.c',
  'mt-extended-actions.c',
  'mt-free-form-rolls.c',
  'mt-group-rolls.c',
  'mt-open-roll.c',
  'mt-refund.c',
  'mt-rolling.c',
  'mt-spends.c',
  'mt-stances.c',
)
