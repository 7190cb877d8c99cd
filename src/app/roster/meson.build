app_sources += files('mt-roster-pane.c', 'mt-roster-row.c')
