core_sources += files('mt-roster.c', 'mt-table.c', 'mt-table-campaigns.c')
