/* Reads the JSON of an archive into a database of its own, where it can do no harm. */

#pragma once

#include <gio/gio.h>

#include "store/database/mt-database.h"
#include "json/mt-json.h"

/* The id that the campaign has there. */
#define MT_ARCHIVED_CAMPAIGN 1

/* A database in memory, migrated to the present version. The root's "version" and "campaign" are
 * read here; the caller has read its other keys. */
MtDatabase *mt_archive_read_rows (MtJson *json, GCancellable *cancellable, GError **error);
