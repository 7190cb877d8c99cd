/* MtImportFile is a file that has been read for import, checked against the size limits, and
 * recognised by its content. */

#pragma once

#include "import/mt-importers.h"
#include "workspace/mt-workspace-archive.h"

typedef struct
{
  char *name; /* to show, without its folder */

  /* A file is either Mettle's own archive, or has an importer. */
  MtArchive *archive;
  const MtImporter *importer;
  MtImportContent content;

  /* What the content borrows from. */
  GString *text;
  GPtrArray *sheets;
  MtJson *json;
  GPtrArray *characters;
} MtImportFile;

/* Any thread may call it. @encoding and @cancellable may be NULL. */
MtImportFile *mt_import_file_read (GFile *file, const char *encoding, GCancellable *cancellable,
                                   GError **error);
MtImportFile *mt_import_file_new (const char *name, GBytes *bytes, const char *encoding,
                                  GCancellable *cancellable, GError **error);
void mt_import_file_free (MtImportFile *file);

/* Whether an archive or CSV that Mettle has just written passes the checks of an import. */
gboolean mt_import_file_check_export (GBytes *bytes, GError **error);

/* Such as "D&D Beyond character". */
const char *mt_import_file_describe (const MtImportFile *file);

/* Whether the user can choose what the file's columns mean. */
gboolean mt_import_file_has_columns (const MtImportFile *file);

/* Whether the user should be told the encoding: for CSV, and for JSON that is not Unicode. */
gboolean mt_import_file_has_doubtful_encoding (const MtImportFile *file);

/* Whether its characters can be played in @game. */
gboolean mt_import_file_fits (const MtImportFile *file, const MtGame *game);

/* The game for a campaign that starts from this file, which must not be an archive. */
const MtGame *mt_import_file_suggest_game (const MtImportFile *file, MtGameCatalog *games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtImportFile, mt_import_file_free)
