test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    # GIO keeps no pointer to the modules that it finds, so LeakSanitizer would report them.
    'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
    'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'METTLE_CLI': cli.full_path(),
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

support_lib = static_library(
  'test-support',
  'support/mt-test-commands.c',
  'support/mt-test-disk.c',
  'support/mt-test-dump.c',
  'support/mt-test-fights.c',
  'support/mt-test-files.c',
  'support/mt-test-fuzz.c',
  'support/mt-test-games.c',
  'support/mt-test-portrait.c',
  'support/mt-test-workspace.c',
  include_directories: includes,
  dependencies: core_deps,
)
support_dep = declare_dependency(
  link_with: [support_lib, cli_lib],
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

script_player = executable('test-script', 'test-script.c', dependencies: support_dep)
foreach name : [
  'blows',
  'boosts',
  'classic-wod',
  'clock',
  'cofd',
  'commands',
  'destiny-gains',
  'destiny-rolls',
  'destiny-spends',
  'example-games',
  'fights',
  'focus',
  'gates',
  'game-change',
  'groups',
  'health',
  'house-rules',
  'items',
  'odds',
  'dying',
  'encounters',
  'entries',
  'experience',
  'own-groups',
  'standard-rolls',
  'real-dice',
  'recap',
  'sheet',
  'v5',
  'wod-rolls',
  'wod-willpower',
]
  test(
    name,
    script_player,
    args: name,
    env: test_env,
    protocol: 'tap',
    suite: 'scripts',
    timeout: 300,
  )
endforeach

foreach name : [
  'bidi',
  'cli',
  'dice',
  'extended-odds',
  'forecast',
  'formula',
  'game-files',
  'game-reader',
  'rule-settings',
  'json',
  'later-releases',
  'notation',
  'odds',
  'dice-pool',
  'entry-properties',
  'properties',
  'roster',
  'standing-odds',
  'storage',
  'workspace',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    depends: cli,
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 600,
  )
endforeach

foreach name : ['raster', 'tray']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: app_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )
endforeach

subdir('window')
subdir('safety')
subdir('export')
subdir('import')
subdir('translations')
subdir('project')
