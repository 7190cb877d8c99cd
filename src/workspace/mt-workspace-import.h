/* The part of MtWorkspace that imports a file, whole or not at all. */

#pragma once

#include "workspace/mt-import-file.h"

/* How many of the characters a report describes. */
#define MT_IMPORT_SAMPLES 500

/* What MtImportRequest's progress counts up to. */
#define MT_IMPORT_DONE 1000

typedef struct
{
  gboolean is_preview;         /* nothing is stored */
  const char *new_game;        /* of a campaign to start for the file; NULL for the open one */
  const char *new_name;        /* gets a number if it is taken */
  const GArray *choices;       /* of MtColumnChoice, for the first spreadsheet; or NULL */
  GCancellable *cancellable;   /* or NULL */
  int *progress;               /* set atomically while storing; or NULL */
  const GPtrArray *more_files; /* of MtImportFile, none an archive, to import with it; or NULL */
  GHashTable *left_out;        /* the set of the report's places that are not wanted; or NULL */
} MtImportRequest;

/* The arrays hold strings. */
typedef struct
{
  char *new_campaign;  /* its name; NULL if the open one takes the characters */
  GPtrArray *imported; /* names */
  GPtrArray *updated;  /* names */
  GPtrArray *warnings; /* sentences */
  guint untold;        /* the last warning stands for this many, unless it is 0 */
  GHashTable *sheets;  /* name → its traits in a line, for the first of each list */
  GHashTable *places; /* name → its place among the files' characters, from 1; not for archives */
  GPtrArray *left_behind; /* lines that name what has no place on the sheets */
  MtColumns *columns;     /* of the first spreadsheet, or NULL */
} MtImportReport;

MtImportReport *mt_import_report_new (void);
void mt_import_report_free (MtImportReport *report);

/* Imports as one command, and fills @report, which after a failure may still have the columns. An
 * archive decides by itself whether it needs a new campaign. */
gboolean mt_workspace_import (MtWorkspace *self, const MtImportFile *file,
                              const MtImportRequest *request, MtImportReport *report,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtImportReport, mt_import_report_free)
