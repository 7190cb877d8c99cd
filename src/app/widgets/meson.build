app_sources += files(
  'mt-dialog.c',
  'mt-file-chooser.c',
  'mt-focus.c',
  'mt-form.c',
  'mt-gate-note.c',
  'mt-health-meter.c',
  'mt-live-text.c',
  'mt-pips.c',
  'mt-squeeze.c',
  'mt-texture.c',
  'mt-widgets.c',
  'mt-wrap-box.c',
)
