core_sources += files('mt-example.c', 'mt-soundness.c')
subdir('export')
subdir('import')
