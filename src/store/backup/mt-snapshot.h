/* A copy of a database in a file. The file has a temporary name until it is installed, so a crash
 * never leaves half a copy where a whole one belongs. */

#pragma once

#include "store/database/mt-database.h"

/* Its path. Freeing one that was not installed deletes the file. */
typedef char MtSnapshot;

/* Copies @source to a name that starts with @prefix. */
MtSnapshot *mt_snapshot_take (MtDatabase *source, const char *prefix, GCancellable *cancellable,
                              GError **error);

/* Renames it to @path, durably. */
gboolean mt_snapshot_install (const MtSnapshot *snapshot, const char *path, GError **error);

void mt_snapshot_free (MtSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtSnapshot, mt_snapshot_free)
