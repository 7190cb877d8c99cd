app_sources += files(
  'mt-about.c',
  'mt-preferences-dialog.c',
  'mt-preferences.c',
  'mt-style.c',
)
