headless = find_program('headless')
driver_lib = static_library(
  'test-driver',
  'driver/mt-ui-act.c',
  'driver/mt-ui-app.c',
  'driver/mt-ui-expect.c',
  'driver/mt-ui-find.c',
  'driver/mt-ui-input.c',
  'driver/mt-ui-play.c',
  'driver/mt-ui-wait.c',
  link_with: [support_lib, cli_lib],
  include_directories: '..',
  dependencies: [
    core_dep.partial_dependency(includes: true, compile_args: true),
    gtk_dep,
    adwaita_dep,
    dependency('x11', include_type: 'system'),
  ],
)

foreach name : [
  'blows',
  'campaigns',
  'destiny',
  'entering',
  'entries',
  'evening',
  'experience',
  'fights',
  'focus',
  'games',
  'haste',
  'items',
  'keys',
  'names',
  'party',
  'players',
  'preferences',
  'random-input',
  'real-dice',
  'right-to-left',
  'rolls',
  'room',
  'roster',
  'rules',
  'scopes',
  'sheet',
  'shown-rolls',
  'vampire',
  'wod',
]
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: driver_lib,
    include_directories: '..',
    dependencies: app_dep,
  )
  test(
    'window-' + name,
    headless,
    # Random input also finds the leaks of GTK itself.
    args: name == 'random-input' ? ['env', 'ASAN_OPTIONS=detect_leaks=0', program] : program,
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach
