data_resources = gnome.compile_resources('mt-data', 'data.gresource.xml', c_name: 'mt_data')

# In full, since the prefix need not be on the desktop's PATH.
program = get_option('prefix') / get_option('bindir') / 'mettle'
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'PROGRAM': program.contains(' ') ? '"@0@"'.format(program) : program},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: get_option('datadir') / 'glib-2.0/schemas')
# For a Mettle that runs from the build folder.
compiled_schema = gnome.compile_schemas(depend_files: schema_file)

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')
