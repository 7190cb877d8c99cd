# xgettext reads no JSON, so the words in it come as a template of their own.
game_words = custom_target(
  'game-words',
  output: 'game-words.pot',
  command: [find_program('extract-words.py'), meson.project_source_root()],
  capture: true,
  depends: data_resources,
  build_by_default: true,
)

catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--keyword=NP_:1,2', '--add-comments=Translators', '--add-location=file', game_words.full_path()],
)[0]
