app_sources = []
subdir('tray')

app_deps = [core_dep, gtk_dep, adwaita_dep]
app_lib = static_library('mettle-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)
