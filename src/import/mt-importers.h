/* The formats of other programs that Mettle imports characters from. Each format is one row of the
 * table in mt-importers.c, and is recognised by a file's content, never by its name. */

#pragma once

#include <json-glib/json-glib.h>

#include "import/mt-import-content.h"

#define MT_IMPORT_MAX_SPREADSHEET_MEGABYTES 64
#define MT_IMPORT_MAX_JSON_MEGABYTES 16

typedef enum
{
  MT_IMPORT_SYNTAX_TEXT,
  MT_IMPORT_SYNTAX_JSON,
} MtImportSyntax;

typedef struct
{
  const char *name; /* for users; not yet translated */
  MtImportSyntax syntax;
  /* A file is recognised only after it is read, so the largest limit of its syntax applies. */
  int max_megabytes;
  gboolean has_columns; /* whose meanings the user can choose */

  /* The game for a new campaign. */
  const MtGame *(*suggest_game) (const MtImportContent *content, MtGameCatalog *games);
  /* Refuses a game that cannot hold the characters. NULL accepts every game. */
  gboolean (*check_game) (const MtGame *game, const char *campaign_name, GError **error);

  /* For MT_IMPORT_SYNTAX_TEXT. */
  struct
  {
    gboolean (*recognise) (const char *text);
    gboolean (*read) (const MtImportContent *content, const MtImportTarget *target, GError **error);
  } text;

  /* For MT_IMPORT_SYNTAX_JSON. Each is called once for every character in the file. */
  struct
  {
    gboolean (*recognise) (JsonNode *character);
    gboolean (*check) (JsonNode *character, GError **error); /* may be NULL */
    gboolean (*read) (JsonNode *character, const MtGame *game, MtImportedCharacters *batch,
                      GError **error);
  } json;
} MtImporter;

int mt_importers_get_max_megabytes (MtImportSyntax syntax);

/* The first importer that recognises @content, provided that its checks pass. */
const MtImporter *mt_importers_find (const MtImportContent *content, GError **error);

gboolean mt_importer_fits (const MtImporter *importer, const MtGame *game);
gboolean mt_importer_read (const MtImporter *importer, const MtImportContent *content,
                           const MtImportTarget *target, GError **error);
