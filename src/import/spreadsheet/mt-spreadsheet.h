/* Imports characters from the rows of a spreadsheet. */

#pragma once

#include "import/mt-import-content.h"

/* Whether @text could be a spreadsheet, which is anything but a web page or XML. */
gboolean mt_spreadsheet_recognise (const char *text);

/* The game that knows the most of the spreadsheet's headings. */
const MtGame *mt_spreadsheet_suggest_game (const MtImportContent *content, MtGameCatalog *games);

/* Adds a character for each row with a name. A cell that makes no sense gives a warning. */
gboolean mt_spreadsheet_read (const MtImportContent *content, const MtImportTarget *target,
                              GError **error);
