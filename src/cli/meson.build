cli_lib = static_library(
  'mettle-commands',
  'mt-cli-answer.c',
  'mt-cli-backups.c',
  'mt-cli-campaigns.c',
  'mt-cli-characters.c',
  'mt-cli-dice.c',
  'mt-cli-entries.c',
  'mt-cli-experience.c',
  'mt-cli-export.c',
  'mt-cli-fights.c',
  'mt-cli-games.c',
  'mt-cli-import.c',
  'mt-cli-items.c',
  'mt-cli-play.c',
  'mt-cli-show.c',
  'mt-cli.c',
  'mt-reply.c',
  include_directories: includes,
  dependencies: core_deps,
)

cli = executable('mettle-cli', 'main.c', link_with: cli_lib, dependencies: core_dep, install: true)
