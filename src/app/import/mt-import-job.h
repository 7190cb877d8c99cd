/* Previews or imports a file in a thread, on a table of its own, so that the window stays alive.
 * One run goes at a time, and emits "done" when it is over. */

#pragma once

#include "workspace/mt-workspace-import.h"

#define MT_TYPE_IMPORT_JOB (mt_import_job_get_type ())
G_DECLARE_FINAL_TYPE (MtImportJob, mt_import_job, MT, IMPORT_JOB, GObject)

/* What the last run came to. It may be read only while none is going. */
typedef struct
{
  gboolean was_preview;
  MtImportFile *file;   /* NULL if it could not be read */
  const char *new_game; /* interned; NULL unless characters need a campaign to be started */
  MtImportReport *report;
  int campaign; /* the id of the one that took them */
  GError *error;
} MtImportResult;

/* For the campaign that is open on @workspace now, if any. */
MtImportJob *mt_import_job_new (MtWorkspace *workspace, GFile *source);

/* It copies the request, whose game and choices must be interned, and brings its own cancellable
 * and progress. Without a game it picks one if the open campaign will not do. */
void mt_import_job_start (MtImportJob *self, const MtImportRequest *request);
void mt_import_job_cancel (MtImportJob *self);

gboolean mt_import_job_is_running (MtImportJob *self);
gboolean mt_import_job_was_cancelled (MtImportJob *self);

/* From 0 to 1; it stays 0 while there is no telling. */
double mt_import_job_get_progress (MtImportJob *self);
const MtImportResult *mt_import_job_get_result (MtImportJob *self);
