core_sources += files(
  'mt-campaign-commands.c',
  'mt-counters.c',
  'mt-extra-traits.c',
  'mt-gain-command.c',
  'mt-gains.c',
  'mt-health-commands.c',
  'mt-item-commands.c',
  'mt-point-commands.c',
  'mt-roll-templates.c',
  'mt-roster-commands.c',
  'mt-sheet-commands.c',
)
