/* A checked copy of a database, through SQLite's backup API. It is a single file under a temporary
 * name until it is installed, so a crash never leaves half a copy where a whole one belongs. */

#pragma once

#include "store/mt-database.h"

/* Its path. Freeing one that was not installed deletes the file. */
typedef char MtSnapshot;

/* Copies the database at @source to a name that starts with @prefix. Others may go on writing
 * meanwhile. A damaged one gives MT_ERROR_DAMAGED. */
MtSnapshot *mt_snapshot_take (const char *source, const char *prefix, GCancellable *cancellable,
                              GError **error);

/* Renames it to @path, durably. */
gboolean mt_snapshot_install (const MtSnapshot *snapshot, const char *path, GError **error);

void mt_snapshot_free (MtSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtSnapshot, mt_snapshot_free)
