/* How much an archive may hold in each place. The rest of Mettle counts on these bounds, and
 * each must admit all that commands can store. */

#pragma once

#include "store/archive/mt-archive-tree.h"

/* Of a number's value, a text's characters or a table's rows. */
typedef struct
{
  gint64 min;
  gint64 max;
} MtBounds;

/* For a column of the table, or with NULL for the rows that one owner has in it. */
MtBounds mt_archive_get_bounds (const MtArchiveTable *table, const MtArchiveColumn *column);
