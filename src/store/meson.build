subdir('archive')
subdir('backup')
subdir('database')
subdir('rows')
