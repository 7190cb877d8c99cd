core_sources += files('mt-error.c', 'mt-text.c')
