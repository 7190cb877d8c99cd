app_sources += files(
  'mt-accents.c',
  'mt-dice-tray.c',
  'mt-die-painter.c',
  'mt-die-words.c',
  'mt-marks.c',
  'mt-palette.c',
  'mt-pose.c',
  'mt-solid.c',
  'mt-spots.c',
  'mt-timeline.c',
  'mt-tray-layout.c',
)
