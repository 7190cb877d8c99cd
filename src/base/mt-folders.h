/* Finds the installed files that cannot be built into the programs. */

#pragma once

#include <glib.h>

/* Each folder is found relative to the running program, whether in its build folder, installed or
 * moved. The caller owns the path, which need not exist. */
char *mt_find_locale_folder (void);
char *mt_find_schema_folder (void);
