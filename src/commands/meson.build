subdir('rolling')
subdir('sheet')
subdir('time')
