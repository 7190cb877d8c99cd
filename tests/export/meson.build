export_support = static_library(
  'test-export-support',
  'mt-test-archive.c',
  dependencies: support_dep.partial_dependency(includes: true, compile_args: true),
)

foreach name : ['archive', 'archive-faults', 'extremes', 'files']
  test(
    'export-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: export_support, dependencies: support_dep),
    depends: next_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'export',
    timeout: 300,
  )
endforeach

export_window = executable(
  'test-export-window',
  'test-export-window.c',
  link_with: [driver_lib, export_support],
  dependencies: [app_dep, support_dep],
)

# GTK's own file chooser leaks, so the one case that opens it runs apart.
foreach name, command : {
  'export': [export_window, '-s', '/export/formats'],
  'export-formats': ['env', 'ASAN_OPTIONS=detect_leaks=0', export_window, '-p', '/export/formats'],
}
  test(
    'window-' + name,
    headless,
    args: command,
    env: test_env,
    protocol: 'tap',
    suite: ['export', 'window'],
    timeout: 600,
  )
endforeach
