core_sources += files(
  'mt-formula.c',
  'mt-game-catalog.c',
  'mt-game-reader-actions.c',
  'mt-game-reader-combat.c',
  'mt-game-reader-dice.c',
  'mt-game-reader-traits.c',
  'mt-game-reader.c',
  'mt-game.c',
  'mt-json.c',
)
