/* MtImportFile is a file that has been read for import, checked against the size limits, and
 * recognised by its content. */

#pragma once

#include "import/spreadsheet/mt-columns.h"
#include "workspace/mt-workspace-archive.h"

#define MT_IMPORT_MAX_SPREADSHEET_MEGABYTES 64
#define MT_IMPORT_MAX_JSON_MEGABYTES 16

typedef enum
{
  MT_FORMAT_SPREADSHEET,
  MT_FORMAT_FOUNDRY,
  MT_FORMAT_BEYOND,
  MT_FORMAT_ARCHIVE,
} MtImportFormat;

typedef struct
{
  char *name; /* to show, without its folder */
  MtImportFormat format;
  const char *encoding;

  /* Exactly one of these fields holds the content. */
  GString *text;
  MtJson *json;
  MtArchive *archive;
} MtImportFile;

/* Any thread may call it. @cancellable may be NULL. */
MtImportFile *mt_import_file_read (GFile *file, GCancellable *cancellable, GError **error);
MtImportFile *mt_import_file_new (const char *name, GBytes *bytes, GCancellable *cancellable,
                                  GError **error);
void mt_import_file_free (MtImportFile *file);

/* Whether an archive or CSV that Mettle has just written passes the checks of an import. */
gboolean mt_import_file_check_export (GBytes *bytes, GError **error);

/* Such as "D&D Beyond character". */
const char *mt_import_file_describe (const MtImportFile *file);

/* Whether its characters can be played in @game. */
gboolean mt_import_file_fits (const MtImportFile *file, const MtGame *game);

/* The game for a campaign that starts from this file. */
const MtGame *mt_import_file_suggest_game (const MtImportFile *file, MtGameCatalog *games);

/* Runs the importer of a file that is not an archive. For a spreadsheet it applies @choices and
 * sets @columns, which the caller owns, even if reading fails after the columns were found. */
gboolean mt_import_file_read_characters (const MtImportFile *file, const MtCampaign *campaign,
                                         const GArray *choices, MtImportedCharacters *all_imported,
                                         MtColumns **columns, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtImportFile, mt_import_file_free)
