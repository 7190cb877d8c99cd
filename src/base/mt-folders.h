/* Where the files are that cannot be built into the programs. */

#pragma once

#include <glib.h>

/* Each follows the running program: into its build folder, or to wherever it was installed or
 * moved. The path is the caller's, and need not exist. */
char *mt_find_locale_folder (void);
char *mt_find_schema_folder (void);
