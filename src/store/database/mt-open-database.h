/* Opens a database for a workspace, and brings it to today's format. */

#pragma once

#include "store/database/mt-database.h"

/* Opens the database at @path, creating its tables, or backing them up and migrating them. One that
 * is damaged, or belongs to another program or to a newer Mettle, is refused and left as it is. */
MtDatabase *mt_open_database (const char *path, GError **error);

/* Opens what is now at @earlier's path in the same way, but creates nothing: an empty file may be
 * a copy under way. If @earlier was damaged, the new one counts as damaged unless it is sound. */
MtDatabase *mt_reopen_database (const MtDatabase *earlier, GError **error);
