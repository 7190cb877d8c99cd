app_sources += files('mt-backup-actions.c')
