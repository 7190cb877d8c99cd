safety_lib = static_library(
  'test-safety',
  'mt-test-safety.c',
  dependencies: support_dep.partial_dependency(includes: true, compile_args: true),
)

# With this registered, the tests are a Mettle whose format is one version ahead.
schema_version = 1
foreach version : range(2, 100)
  if import('fs').exists(meson.project_source_root() / 'data/schema/@0@.sql'.format(version))
    schema_version = version
  endif
endforeach
next_schema = gnome.compile_resources(
  'next-schema',
  configure_file(
    input: 'next-schema.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'VERSION': schema_version + 1},
  ),
  source_dir: meson.current_source_dir(),
  gresource_bundle: true,
)

foreach name : ['backups', 'damage', 'faults', 'formats', 'locks', 'one-file', 'wal', 'writers']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: safety_lib, dependencies: support_dep),
    depends: [cli, next_schema],
    env: test_env,
    protocol: 'tap',
    suite: 'safety',
    timeout: 300,
  )
endforeach

test(
  'window-safety',
  headless,
  args: executable(
    'test-window',
    'test-window.c',
    include_directories: '..',
    link_with: driver_lib,
    dependencies: app_dep,
  ),
  depends: cli,
  env: test_env,
  protocol: 'tap',
  suite: ['safety', 'window'],
  timeout: 600,
)
