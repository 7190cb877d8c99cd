core_sources += files(
  'mt-dice-choice.c',
  'mt-effect-form.c',
  'mt-lineup.c',
  'mt-opponents.c',
  'mt-roll-draft-request.c',
  'mt-roll-draft.c',
  'mt-roll-preview.c',
  'mt-window-state-commands.c',
  'mt-window-state-memory.c',
  'mt-window-state-players.c',
  'mt-window-state.c',
)
