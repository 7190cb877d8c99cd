project(
  'mettle',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.62.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6', include_type: 'system')
pango_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

if not cc.has_function('sqlite3session_create', dependencies: sqlite_dep)
  error('Undo needs an SQLite that was built with its session extension.')
endif

if not cc.has_function('sqlite3_column_origin_name', dependencies: sqlite_dep)
  error('Reading a damaged file safely needs an SQLite that was built with column metadata.')
endif

add_project_arguments(
  # Pinned, so that newer libraries neither warn about nor offer what Debian 12 lacks.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DSQLITE_ENABLE_SESSION',
  '-DG_LOG_DOMAIN="Mettle"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave trailing fields at zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

app_id = 'org.mettle.Mettle'

config = configuration_data()
config.set_quoted('MT_APP_ID', app_id)
config.set_quoted('MT_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('MT_PREFIX', get_option('prefix'))
config.set_quoted('MT_BIN_DIR', get_option('bindir'))
config.set_quoted('MT_DATA_DIR', get_option('datadir'))
config.set_quoted('MT_LOCALE_DIR', get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.', 'src')

subdir('data')
subdir('ui')
subdir('po')
subdir('src')
subdir('data/man')
if get_option('tests')
  subdir('tests')
  subdir('benchmarks')
endif

doc_dir = get_option('datadir') / 'doc' / meson.project_name()
install_data('README.md', 'COPYING', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)
gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true, update_desktop_database: true)
