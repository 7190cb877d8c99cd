core_sources += files(
  'mt-export.c',
  'mt-import-file.c',
  'mt-workspace-archive.c',
  'mt-workspace-backups.c',
  'mt-workspace-campaigns.c',
  'mt-workspace-file.c',
  'mt-workspace-import.c',
  'mt-workspace.c',
)
subdir('views')
subdir('window')
