/* MtImportJob previews or imports files in a thread, with a workspace of its own, so that the
 * window stays responsive. It runs one request at a time, and emits "done" after each. */

#pragma once

#include "workspace/mt-workspace-import.h"

#define MT_TYPE_IMPORT_JOB (mt_import_job_get_type ())
G_DECLARE_FINAL_TYPE (MtImportJob, mt_import_job, MT, IMPORT_JOB, GObject)

/* The result of the last run. Do not read it while the job is running. */
typedef struct
{
  gboolean was_preview;
  MtImportFile *file;    /* the first that could be read, or NULL */
  GPtrArray *more_files; /* of MtImportFile: those that go with it */
  GPtrArray *postponed;  /* of GFile: those that need a preview of their own */
  const char *encoding;  /* of the spreadsheets that are text, or NULL */
  const char *new_game;  /* interned; NULL unless characters need a campaign to be started */
  MtImportReport *report;
  int campaign; /* the id of the campaign imported into */
  GError *error;
} MtImportResult;

/* Creates a job that imports @sources, which are GFile, into the campaign now open in @workspace,
 * if any. */
MtImportJob *mt_import_job_new (MtWorkspace *workspace, GPtrArray *sources);

/* The next run reads the files again, in the interned @encoding. */
void mt_import_job_set_encoding (MtImportJob *self, const char *encoding);

/* Copies the request, whose game and choices must be interned and whose places must not change, and
 * replaces its cancellable and progress with the job's own. If the request names no game and the
 * file does not fit the open campaign, the job picks a game. */
void mt_import_job_start (MtImportJob *self, const MtImportRequest *request);
void mt_import_job_cancel (MtImportJob *self);

gboolean mt_import_job_is_running (MtImportJob *self);
gboolean mt_import_job_was_cancelled (MtImportJob *self);

/* From 0 to 1; stays 0 while the amount of work is unknown. */
double mt_import_job_get_progress (MtImportJob *self);
const MtImportResult *mt_import_job_get_result (MtImportJob *self);
