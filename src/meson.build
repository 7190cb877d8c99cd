core_sources = [data_resources]
subdir('base')
subdir('json')
subdir('dice')
subdir('game')
subdir('campaign')
subdir('roll')
subdir('commands')
subdir('house-rules')
subdir('history')
subdir('store')
subdir('import')
subdir('export')
subdir('workspace')

core_deps = [gio_dep, json_dep, sqlite_dep, archive_dep, pango_dep, math_dep]
core_lib = static_library(
  'mettle-core',
  core_sources,
  include_directories: includes,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_whole: core_lib,
  include_directories: includes,
  dependencies: core_deps,
)

subdir('cli')
subdir('app')
