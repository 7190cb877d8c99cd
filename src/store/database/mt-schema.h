/* The format of the database. */

#pragma once

#include "store/database/mt-database.h"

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

gboolean mt_schema_has_version (gint64 version);

/* The version of the tables, which is 0 in an empty file. */
gint64 mt_schema_read_version (MtDatabase *database);

/* Opens the file if it is empty or this Mettle's, and changes nothing in it. */
MtDatabase *mt_schema_open_checked (const char *path, gboolean may_create, MtPatience patience,
                                    gint64 *version, GError **error);

/* A copy in memory, if every page of it is whole. */
MtDatabase *mt_schema_copy_checked (MtDatabase *database, GCancellable *cancellable,
                                    GError **error);
