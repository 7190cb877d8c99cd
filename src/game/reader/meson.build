core_sources += files(
  'mt-game-reader-actions.c',
  'mt-game-reader-blows.c',
  'mt-game-reader-combat.c',
  'mt-game-reader-dice.c',
  'mt-game-reader-formulas.c',
  'mt-game-reader-kinds.c',
  'mt-game-reader-library.c',
  'mt-game-reader-outcomes.c',
  'mt-game-reader-rolls.c',
  'mt-game-reader-traits.c',
  'mt-game-reader.c',
  'mt-read.c',
)
