core_sources += files(
  'mt-entry-effect-syntax.c',
  'mt-entry-effect.c',
  'mt-formula.c',
  'mt-game-catalog.c',
  'mt-game-files.c',
  'mt-game-translation.c',
  'mt-game-words.c',
  'mt-game.c',
  'mt-giving-way.c',
  'mt-outcomes.c',
  'mt-shipped-games.c',
  'mt-shipped-ids.c',
)
subdir('effects')
subdir('reader')
