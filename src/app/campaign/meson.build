app_sources += files(
  'mt-banner.c',
  'mt-bin-dialog.c',
  'mt-campaign-menu.c',
  'mt-clock-bar.c',
  'mt-end-unit.c',
  'mt-history-dialog.c',
  'mt-new-campaign.c',
  'mt-notes-dialog.c',
  'mt-options-dialog.c',
  'mt-recap-dialog.c',
)
