/* The format of the database. */

#pragma once

#include "store/mt-database.h"

/* Opens the database at @path, creating or migrating its tables. One that belongs to another
 * program or to a newer Mettle is refused and left as it is. */
MtDatabase *mt_schema_open (const char *path, GError **error);
