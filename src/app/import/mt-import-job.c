#include "app/import/mt-import-job.h"

struct _MtImportJob
{
  GObject parent_instance;

  char *path;     /* of the database */
  char *campaign; /* its name, or NULL */
  GFile *source;
  GCancellable *cancellable;
  gboolean is_running;
  int progress;

  /* While the job runs, only its thread may use these fields. */
  char *new_name;
  GArray *choices;
  MtImportResult result;
};

G_DEFINE_FINAL_TYPE (MtImportJob, mt_import_job, G_TYPE_OBJECT)

static guint done_signal;

static gboolean
read_and_import (MtImportJob *self, GError **error)
{
  MtImportResult *result = &self->result;
  g_autoptr (MtWorkspace) workspace = NULL;
  const MtCampaign *campaign = NULL;

  if (result->file == NULL)
    result->file = mt_import_file_read (self->source, self->cancellable, error);
  workspace = result->file != NULL ? mt_workspace_new (self->path, error) : NULL;
  if (workspace == NULL
      || (self->campaign != NULL && !mt_workspace_load_campaign (workspace, self->campaign, error)))
    return FALSE;

  campaign = mt_workspace_get_campaign (workspace);
  if (result->new_game == NULL && result->file->archive == NULL
      && (campaign == NULL || !mt_import_file_fits (result->file, campaign->game)))
    result->new_game =
        mt_import_file_suggest_game (result->file, mt_workspace_get_games (workspace))->id;

  if (!mt_workspace_import (workspace, result->file,
                            &(MtImportRequest){ result->was_preview, result->new_game,
                                                self->new_name, self->choices, self->cancellable,
                                                &self->progress },
                            result->report, error))
    return FALSE;
  if (!result->was_preview)
    result->campaign = mt_workspace_get_campaign (workspace)->id;
  return TRUE;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MtImportJob *self = source;

  g_task_return_boolean (task, read_and_import (self, &self->result.error));
}

static void
finish_run (GObject *source, GAsyncResult *result, gpointer data)
{
  MT_IMPORT_JOB (source)->is_running = FALSE;
  g_signal_emit (source, done_signal, 0);
  g_application_release (g_application_get_default ());
}

static void
forget_run (MtImportJob *self)
{
  g_clear_pointer (&self->new_name, g_free);
  g_clear_pointer (&self->choices, g_array_unref);
  g_clear_pointer (&self->result.report, mt_import_report_free);
  g_clear_error (&self->result.error);
}

void
mt_import_job_start (MtImportJob *self, const MtImportRequest *request)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (!self->is_running);

  forget_run (self);
  self->is_running = TRUE;
  self->progress = 0;
  self->new_name = g_strdup (request->new_name);
  self->choices = g_array_copy ((GArray *) request->choices);
  self->result.was_preview = request->is_preview;
  self->result.new_game = request->new_game;
  self->result.report = mt_import_report_new ();

  /* Quitting waits for the thread, which may be in the middle of a commit. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (self, NULL, finish_run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
mt_import_job_cancel (MtImportJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
mt_import_job_is_running (MtImportJob *self)
{
  return self->is_running;
}

gboolean
mt_import_job_was_cancelled (MtImportJob *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

double
mt_import_job_get_progress (MtImportJob *self)
{
  return (double) g_atomic_int_get (&self->progress) / MT_IMPORT_DONE;
}

const MtImportResult *
mt_import_job_get_result (MtImportJob *self)
{
  return &self->result;
}

static void
mt_import_job_finalize (GObject *object)
{
  MtImportJob *self = MT_IMPORT_JOB (object);

  forget_run (self);
  g_clear_pointer (&self->result.file, mt_import_file_free);
  g_free (self->path);
  g_free (self->campaign);
  g_object_unref (self->source);
  g_object_unref (self->cancellable);
  G_OBJECT_CLASS (mt_import_job_parent_class)->finalize (object);
}

static void
mt_import_job_class_init (MtImportJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_import_job_finalize;
  done_signal = g_signal_new ("done", MT_TYPE_IMPORT_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
mt_import_job_init (MtImportJob *self)
{
  self->cancellable = g_cancellable_new ();
}

MtImportJob *
mt_import_job_new (MtWorkspace *workspace, GFile *source)
{
  MtImportJob *self = g_object_new (MT_TYPE_IMPORT_JOB, NULL);
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  self->path = g_strdup (mt_workspace_get_path (workspace));
  self->campaign = campaign != NULL ? g_strdup (campaign->name) : NULL;
  self->source = g_object_ref (source);
  return self;
}
