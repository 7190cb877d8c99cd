app_sources += files('mt-export-actions.c')
