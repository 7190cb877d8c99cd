/* Archives: a campaign or one character as Mettle's own JSON, which docs/export.md describes. */

#pragma once

#include <gio/gio.h>

#include "workspace/mt-workspace.h"
#include "json/mt-json.h"

/* The size of the largest archive that is written or read. */
#define MT_ARCHIVE_MAX_MEGABYTES 256

/* An archive that has been read and validated. */
typedef struct _MtArchive MtArchive;

/* What an import does. The arrays hold strings. */
typedef struct
{
  char *campaign;      /* the name of the new campaign; NULL if a character joins the open one */
  char *game;          /* its label */
  GPtrArray *imported; /* names */
  GPtrArray *updated;  /* names */
  GPtrArray *warnings; /* sentences */
} MtArchiveOutcome;

/* Whether @json says that it is an archive, of whatever version. */
gboolean mt_archive_recognise (MtJson *json);

/* Reads and validates the whole archive. This needs no workspace, so any thread may call it, and
 * @json may be freed afterwards. @cancellable may be NULL. */
MtArchive *mt_archive_read (MtJson *json, GCancellable *cancellable, GError **error);
void mt_archive_free (MtArchive *archive);

/* What importing would do, or why it cannot be done. Nothing changes. */
MtArchiveOutcome *mt_workspace_preview_archive (MtWorkspace *self, MtArchive *archive,
                                                GError **error);

/* A campaign becomes a new one, now open. A character joins the open campaign as one command, or
 * with none open gets a campaign of its own. @file_name is for the history. */
MtArchiveOutcome *mt_workspace_import_archive (MtWorkspace *self, MtArchive *archive,
                                               const char *file_name, GError **error);
void mt_archive_outcome_free (MtArchiveOutcome *outcome);

/* The open campaign as an archive, or only the character with the id @character. */
GBytes *mt_workspace_write_archive (MtWorkspace *self, int character, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtArchive, mt_archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtArchiveOutcome, mt_archive_outcome_free)
