app_sources += files('mt-import-actions.c')
