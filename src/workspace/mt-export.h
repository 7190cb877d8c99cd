/* Exports a campaign, or one of its characters, to a file. */

#pragma once

#include "workspace/mt-workspace.h"

typedef enum
{
  MT_EXPORT_JSON,
  MT_EXPORT_CSV,
  MT_EXPORT_PDF,
  MT_N_EXPORT_FORMATS,
} MtExportFormat;

/* A snapshot of everything that the exported file will contain. */
typedef struct _MtExport MtExport;

/* Such as "json". */
const char *mt_export_format_get_ending (MtExportFormat format);
gboolean mt_export_format_from_path (const char *path, MtExportFormat *format, GError **error);

/* Takes a snapshot of the open campaign, or only of the character with the id @character. */
MtExport *mt_export_new (MtWorkspace *workspace, MtExportFormat format, int character,
                         GError **error);
void mt_export_free (MtExport *export);

/* The file is replaced whole or not at all, and never by an archive or CSV that would not import.
 * Any thread may call this. */
gboolean mt_export_save (const MtExport *export, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtExport, mt_export_free)
