core_sources += files(
  'mt-addition-commands.c',
  'mt-additions.c',
  'mt-game-change.c',
  'mt-house-rules.c',
  'mt-play-game.c',
  'mt-rule-setting-commands.c',
  'mt-rule-setting-events.c',
  'mt-rule-settings.c',
)
