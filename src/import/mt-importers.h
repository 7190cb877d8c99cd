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

  /* The shipped game that the characters are for, and whether another can hold them. Both are NULL
   * if any game will do. */
  const char *game;
  gboolean (*fits) (const MtGame *game);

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

/* The first importer that recognises @content, provided that one of its characters passes the
 * checks. */
const MtImporter *mt_importers_find (const MtImportContent *content, GError **error);

gboolean mt_importer_fits (const MtImporter *importer, const MtGame *game);

/* The game for a new campaign. */
const MtGame *mt_importer_suggest_game (const MtImporter *importer, const MtImportContent *content,
                                        MtGameCatalog *games);

/* The target's game must fit. */
gboolean mt_importer_read (const MtImporter *importer, const MtImportContent *content,
                           const MtImportTarget *target, GError **error);
