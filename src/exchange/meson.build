core_sources += files('mt-example.c')
subdir('export')
subdir('import')
