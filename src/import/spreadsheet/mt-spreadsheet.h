/* Characters from the rows of a spreadsheet. */

#pragma once

#include "import/spreadsheet/mt-columns.h"

/* Adds a draft for each row with a name. A cell that makes no sense is a warning. */
gboolean mt_spreadsheet_read (const MtColumns *columns, const MtCampaign *campaign,
                              MtImportedCharacters *all_imported, GError **error);
