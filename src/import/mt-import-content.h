/* What an importer reads from, and where it puts the result. */

#pragma once

#include "game/mt-game-catalog.h"
#include "import/spreadsheet/mt-columns.h"

/* A decoded file. */
typedef struct
{
  const char *encoding;
  const char *text;            /* NULL for JSON */
  const GPtrArray *characters; /* of JsonNode; NULL for text */
} MtImportContent;

typedef struct
{
  const MtCampaign *campaign;
  MtImportedCharacters *batch;
  const GArray *choices; /* of MtColumnChoice; may be NULL */
  MtColumns **columns;   /* a format with columns leaves them here, even if reading then fails */
} MtImportTarget;
