/* The format of the database. */

#pragma once

#include "store/database/mt-database.h"

/* Opens the database at @path, creating its tables, or backing them up and migrating them. One that
 * is damaged, or belongs to another program or to a newer Mettle, is refused and left as it is. */
MtDatabase *mt_schema_open (const char *path, GError **error);

/* Opens what is now at @earlier's path in the same way, but creates nothing: an empty file may be
 * a copy under way. If @earlier was damaged, the new one counts as damaged unless it is sound. */
MtDatabase *mt_schema_reopen (const MtDatabase *earlier, GError **error);

/* Opens a Mettle database of this version or an earlier one, only to look at it. */
MtDatabase *mt_schema_inspect (const char *path, GError **error);

/* Inspects it, copies it to memory and checks every page of the copy, so that others can go on
 * writing. A wrong page or a missing column gives MT_ERROR_DAMAGED. */
MtDatabase *mt_schema_load (const char *path, GCancellable *cancellable, GError **error);

/* Whether it can be loaded. */
gboolean mt_schema_verify (const char *path, GCancellable *cancellable, GError **error);

/* Brings the tables to this Mettle's version, within the caller's transaction. */
void mt_schema_migrate (MtDatabase *database);

/* An empty database in memory with the tables of @version; NULL if this Mettle has no such one. */
MtDatabase *mt_schema_open_in_memory (int version);
