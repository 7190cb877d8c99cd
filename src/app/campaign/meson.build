app_sources += files(
  'mt-bin-dialog.c',
  'mt-campaign-menu.c',
  'mt-clock-bar.c',
  'mt-end-unit.c',
  'mt-history-dialog.c',
  'mt-new-campaign.c',
  'mt-options-dialog.c',
)
