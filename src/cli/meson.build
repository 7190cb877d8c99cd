cli = executable(
  'mettle-cli',
  'main.c',
  'mt-cli-campaigns.c',
  'mt-cli-characters.c',
  'mt-cli-dice.c',
  'mt-cli-play.c',
  'mt-cli-show.c',
  'mt-cli.c',
  'mt-reply.c',
  dependencies: core_dep,
  install: true,
)
