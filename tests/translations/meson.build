in_german = find_program('in-german')

test(
  'translations',
  in_german,
  args: executable('test-languages', 'test-languages.c', dependencies: support_dep),
  depends: catalogues,
  env: test_env,
  protocol: 'tap',
  suite: 'translations',
  timeout: 300,
)

test(
  'window-translations',
  in_german,
  args: [
    headless.full_path(),
    executable('test-layout', 'test-layout.c', include_directories: '..', link_with: driver_lib, dependencies: app_dep),
  ],
  env: test_env,
  protocol: 'tap',
  suite: ['translations', 'window'],
  timeout: 600,
)
