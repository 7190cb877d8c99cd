app_sources = [ui_resources]
app_sources += files(
  'mt-application.c',
  'mt-center-pane.c',
  'mt-play-actions.c',
  'mt-shortcuts.c',
  'mt-toast.c',
  'mt-window-actions.c',
  'mt-window.c',
)
subdir('backup')
subdir('campaign')
subdir('entries')
subdir('experience')
subdir('export')
subdir('fight')
subdir('group')
subdir('import')
subdir('items')
subdir('party')
subdir('players')
subdir('preferences')
subdir('roll')
subdir('roster')
subdir('rules')
subdir('sheet')
subdir('tray')
subdir('widgets')

app_deps = [core_dep, gtk_dep, adwaita_dep]
app_lib = static_library(
  'mettle-app',
  app_sources,
  dependencies: [core_dep.partial_dependency(includes: true, compile_args: true), gtk_dep, adwaita_dep],
)
app_dep = declare_dependency(link_whole: app_lib, sources: [compiled_schema, catalogues], dependencies: app_deps)

app = executable('mettle', 'main.c', dependencies: app_dep, install: true)
