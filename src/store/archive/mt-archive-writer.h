/* Writes a campaign's rows as the JSON of an archive. */

#pragma once

#include "store/database/mt-database.h"

/* What an archive has at its key "format". */
#define MT_ARCHIVE_FORMAT "mettle-archive"

/* The whole campaign, or with a @character other than 0 only what that one needs. It happens inside
 * the caller's transaction. */
GBytes *mt_archive_write_rows (MtDatabase *database, int campaign, int character);
