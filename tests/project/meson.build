test(
  'layers',
  find_program('test-layers'),
  args: meson.project_source_root(),
  protocol: 'tap',
  suite: 'project',
)

folders = []
foreach name : ['bindir', 'datadir', 'localedir', 'mandir']
  folders += get_option('prefix') / get_option(name)
endforeach
test(
  'install',
  headless,
  args: [files('test-install'), meson.project_build_root(), meson.project_version(), folders],
  depends: [app, cli, cli_page, desktop_file, metainfo_file],
  env: test_env,
  protocol: 'tap',
  suite: 'project',
  timeout: 300,
)
