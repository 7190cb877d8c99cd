subdir('entries')
subdir('rolling')
subdir('sheet')
subdir('time')
