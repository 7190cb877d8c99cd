/* The limits on what an imported archive may hold. They come from the descriptions of the stored
 * lists, and are looked up by name, because an archive has the tables of its own schema version. */

#pragma once

#include "campaign/stored/mt-record.h"
#include "store/archive/mt-archive-tree.h"

/* The most rows that one owner may have in @table. */
int mt_archive_get_max_rows (const MtArchiveTable *table);

/* The bounds and choices of @column. Never NULL: an undescribed column gets defaults. */
const MtStoredColumn *mt_archive_describe_column (const MtArchiveTable *table,
                                                  const MtArchiveColumn *column);
