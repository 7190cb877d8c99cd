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
