core_sources += files('mt-example.c')
