test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

foreach name : ['dice', 'notation', 'odds']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: core_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

test(
  'tray',
  executable('test-tray', 'test-tray.c', dependencies: app_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
