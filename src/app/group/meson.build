app_sources += files(
  'mt-group-dialog.c',
  'mt-group-list.c',
  'mt-group-member.c',
)
