import_lib = static_library(
  'test-import',
  'mt-test-import.c',
  '../support/mt-test-zip.c',
  dependencies: support_dep.partial_dependency(includes: true, compile_args: true),
)

foreach name : ['beyond', 'command', 'files', 'foundry', 'sources', 'spreadsheets', 'workbooks']
  test(
    'import-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: import_lib, dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'import',
    timeout: 300,
  )
endforeach

test(
  'window-import',
  headless,
  args: executable(
    'test-window',
    'test-window.c',
    include_directories: '..',
    link_with: driver_lib,
    dependencies: app_dep,
  ),
  env: test_env,
  protocol: 'tap',
  suite: ['import', 'window'],
  timeout: 600,
)
