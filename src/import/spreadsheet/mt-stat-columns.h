/* The columns of a list of monsters, which can only be read once the row's scores are known. */

#pragma once

#include "import/spreadsheet/mt-columns.h"

gboolean mt_stat_columns_hold (MtFieldKind kind);

/* Reads the cell @text. Returns FALSE if some of it made no sense. A challenge rating must come
 * before the totals of saves and skills. */
gboolean mt_stat_columns_read (const MtGame *game, MtImportedCharacters *all_imported,
                               MtImportedCharacter *imported, MtFieldKind kind, const char *text);
