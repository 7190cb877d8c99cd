benchmark_env = environment(
  {
    'G_DEBUG': 'fatal-criticals',
    'GDK_BACKEND': 'x11',
    'GSETTINGS_BACKEND': 'memory',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
    'LC_ALL': 'C.UTF-8',
  },
)

bench_lib = static_library('bench', 'mt-bench.c', include_directories: includes, dependencies: core_deps)
bench_dep = declare_dependency(link_with: bench_lib, dependencies: core_dep)
widgets = files('mt-bench-widgets.c')

bench_odds = executable('bench-odds', 'bench-odds.c', dependencies: bench_dep)
bench_startup = executable('bench-startup', 'bench-startup.c', dependencies: bench_dep)
bench_frames = executable('bench-frames', 'bench-frames.c', widgets, dependencies: [app_dep, bench_dep])
bench_import = executable(
  'bench-import',
  'bench-import.c',
  '../tests/support/mt-test-zip.c',
  widgets,
  include_directories: '../tests/support',
  dependencies: [app_dep, bench_dep],
)
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
whole_roster = executable('whole-roster', 'whole-roster.c', widgets, dependencies: app_dep)

benchmark('odds', bench_odds, timeout: 300, verbose: true)
benchmark(
  'archive',
  executable('bench-archive', 'bench-archive.c', dependencies: bench_dep),
  args: cli,
  timeout: 300,
  verbose: true,
)
benchmark(
  'namesakes',
  executable('bench-namesakes', 'bench-namesakes.c', dependencies: bench_dep),
  args: cli,
  timeout: 300,
  verbose: true,
)

# Through env, so that xvfb-run is looked for when they run and not at set-up.
display = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x800x24 -dpi 96 -noreset']
foreach name, command : {
  'startup': [bench_startup, empty_window, app, whole_roster],
  'frames': [bench_frames],
  'import': [bench_import, cli],
}
  benchmark(
    name,
    find_program('env'),
    args: display + command,
    env: benchmark_env,
    timeout: 900,
    verbose: true,
  )
endforeach
