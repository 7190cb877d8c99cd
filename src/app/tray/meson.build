app_sources += files(
  'mt-die-words.c',
  'mt-pose.c',
  'mt-solid.c',
  'mt-space.c',
  'mt-timeline.c',
  'mt-tray-layout.c',
)
