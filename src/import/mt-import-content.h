/* What an importer reads from, and where it puts the result. */

#pragma once

#include "game/mt-game-catalog.h"
#include "import/spreadsheet/mt-columns.h"
#include "import/workbook/mt-workbook.h"

/* A decoded file. */
typedef struct
{
  const char *encoding;        /* NULL for a workbook */
  const GPtrArray *sheets;     /* of MtSheetText, for a workbook; else NULL */
  const char *text;            /* a workbook's first sheet; NULL for JSON */
  const GPtrArray *characters; /* of JsonNode; NULL for text */
} MtImportContent;

typedef struct
{
  const MtCampaign *campaign;
  MtImportedCharacters *batch;
  const GArray *choices; /* of MtColumnChoice; may be NULL */
  MtColumns **columns;   /* a format with columns leaves them here, even if reading then fails */
} MtImportTarget;
