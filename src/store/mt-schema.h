/* The format of the database. */

#pragma once

#include "store/mt-database.h"

/* Opens the database at @path, creating its tables, or backing them up and migrating them. One that
 * is damaged, or belongs to another program or to a newer Mettle, is refused and left as it is. */
MtDatabase *mt_schema_open (const char *path, GError **error);

/* Opens a Mettle database of this version or an earlier one, only to look at it. */
MtDatabase *mt_schema_inspect (const char *path, GError **error);

/* Reads every page, and fails the database as damaged if one is wrong or a column is missing. */
void mt_schema_check (MtDatabase *database, GCancellable *cancellable);

/* Inspects and checks it. */
gboolean mt_schema_verify (const char *path, GCancellable *cancellable, GError **error);

/* Brings the tables to this Mettle's version, within the caller's transaction. */
void mt_schema_migrate (MtDatabase *database);

/* An empty database in memory with the tables of @version; NULL if this Mettle has no such one. */
MtDatabase *mt_schema_open_in_memory (int version);
