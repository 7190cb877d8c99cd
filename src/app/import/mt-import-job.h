/* MtImportJob previews or imports a file in a thread, with a workspace of its own, so that the
 * window stays responsive. It runs one request at a time, and emits "done" after each. */

#pragma once

#include "workspace/mt-workspace-import.h"

#define MT_TYPE_IMPORT_JOB (mt_import_job_get_type ())
G_DECLARE_FINAL_TYPE (MtImportJob, mt_import_job, MT, IMPORT_JOB, GObject)

/* The result of the last run. Do not read it while the job is running. */
typedef struct
{
  gboolean was_preview;
  MtImportFile *file;   /* NULL if it could not be read */
  const char *new_game; /* interned; NULL unless characters need a campaign to be started */
  MtImportReport *report;
  int campaign; /* the id of the campaign imported into */
  GError *error;
} MtImportResult;

/* Creates a job that imports into the campaign now open in @workspace, if any. */
MtImportJob *mt_import_job_new (MtWorkspace *workspace, GFile *source);

/* Copies the request, whose game and choices must be interned, and replaces its cancellable and
 * progress with the job's own. If the request names no game and the file does not fit the open
 * campaign, the job picks a game. */
void mt_import_job_start (MtImportJob *self, const MtImportRequest *request);
void mt_import_job_cancel (MtImportJob *self);

gboolean mt_import_job_is_running (MtImportJob *self);
gboolean mt_import_job_was_cancelled (MtImportJob *self);

/* From 0 to 1; stays 0 while the amount of work is unknown. */
double mt_import_job_get_progress (MtImportJob *self);
const MtImportResult *mt_import_job_get_result (MtImportJob *self);
