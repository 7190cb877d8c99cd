#include "app/import/mt-import-job.h"

struct _MtImportJob
{
  GObject parent_instance;

  char *path;         /* of the database */
  char *campaign;     /* its name, or NULL */
  GPtrArray *sources; /* of GFile */
  const char *wanted_encoding;
  GCancellable *cancellable;
  gboolean is_running;
  int progress;

  /* While the job runs, only its thread may use these fields. */
  char *new_name;
  GArray *choices;
  GHashTable *left_out;
  const char *encoding;
  GPtrArray *files; /* for each source an MtImportFile, or NULL if it cannot be read */
  MtImportResult result;
};

G_DEFINE_FINAL_TYPE (MtImportJob, mt_import_job, G_TYPE_OBJECT)

static guint done_signal;

static void
file_free (gpointer file)
{
  if (file != NULL)
    mt_import_file_free (file);
}

/* A chosen encoding must not garble the JSON that came with a spreadsheet. */
static MtImportFile *
read_file (MtImportJob *self, GFile *source, GError **error)
{
  g_autoptr (MtImportFile) file =
      self->encoding != NULL ? mt_import_file_read (source, NULL, self->cancellable, NULL) : NULL;

  if (file != NULL && !mt_import_file_has_doubtful_encoding (file))
    return g_steal_pointer (&file);
  return mt_import_file_read (source, self->encoding, self->cancellable, error);
}

/* Fails with the first file's error if none can be read. */
static gboolean
read_files (MtImportJob *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  for (guint i = self->files->len; i < self->sources->len; i++)
    g_ptr_array_add (self->files,
                     read_file (self, self->sources->pdata[i], i == 0 ? &cause : NULL));
  for (guint i = 0; i < self->files->len && self->result.file == NULL; i++)
    self->result.file = self->files->pdata[i];
  if (self->result.file != NULL)
    return TRUE;

  g_ptr_array_set_size (self->files, 0);
  for (guint i = 1; i < self->sources->len; i++)
    g_ptr_array_add (self->result.postponed, self->sources->pdata[i]);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Those that fit @game go together. An archive, which has none, goes alone. */
static void
group_files (MtImportJob *self, const MtGame *game)
{
  MtImportResult *result = &self->result;

  for (guint i = 0; i < self->files->len; i++)
    {
      MtImportFile *file = self->files->pdata[i];

      if (file != result->file
          && (file == NULL || game == NULL || file->archive != NULL
              || !mt_import_file_fits (file, game)))
        {
          g_ptr_array_add (result->postponed, self->sources->pdata[i]);
          continue;
        }
      if (file != result->file)
        g_ptr_array_add (result->more_files, file);
      if (mt_import_file_has_doubtful_encoding (file) && result->encoding == NULL)
        result->encoding = file->content.encoding;
    }
}

static gboolean
read_and_import (MtImportJob *self, GError **error)
{
  MtImportResult *result = &self->result;
  g_autoptr (MtWorkspace) workspace =
      read_files (self, error) ? mt_workspace_new (self->path, error) : NULL;
  const MtCampaign *campaign = NULL;

  if (workspace == NULL
      || (self->campaign != NULL && !mt_workspace_load_campaign (workspace, self->campaign, error)))
    return FALSE;

  campaign = mt_workspace_get_campaign (workspace);
  if (result->new_game == NULL && result->file->archive == NULL
      && (campaign == NULL || !mt_import_file_fits (result->file, campaign->game)))
    result->new_game =
        mt_import_file_suggest_game (result->file, mt_workspace_get_games (workspace))->id;
  if (result->new_game != NULL)
    group_files (self,
                 mt_game_catalog_get (mt_workspace_get_games (workspace), result->new_game, NULL));
  else
    group_files (self, result->file->archive == NULL && campaign != NULL ? campaign->game : NULL);

  if (!mt_workspace_import (workspace, result->file,
                            &(MtImportRequest){ result->was_preview, result->new_game,
                                                self->new_name, self->choices, self->cancellable,
                                                &self->progress, result->more_files,
                                                self->left_out },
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
  g_clear_pointer (&self->left_out, g_hash_table_unref);
  g_clear_error (&self->result.error);
  g_ptr_array_set_size (self->result.more_files, 0);
  g_ptr_array_set_size (self->result.postponed, 0);
  self->result.file = NULL;
  self->result.encoding = NULL;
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
  self->left_out = request->left_out != NULL ? g_hash_table_ref (request->left_out) : NULL;
  if (self->encoding != self->wanted_encoding)
    g_ptr_array_set_size (self->files, 0);
  self->encoding = self->wanted_encoding;
  self->result.was_preview = request->is_preview;
  self->result.new_game = request->new_game;
  self->result.report = mt_import_report_new ();

  /* Quitting waits for the thread, which may be in the middle of a commit. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (self, NULL, finish_run, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
mt_import_job_set_encoding (MtImportJob *self, const char *encoding)
{
  self->wanted_encoding = encoding;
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
  g_ptr_array_unref (self->result.more_files);
  g_ptr_array_unref (self->result.postponed);
  g_ptr_array_unref (self->files);
  g_free (self->path);
  g_free (self->campaign);
  g_ptr_array_unref (self->sources);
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
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->result.more_files = g_ptr_array_new ();
  self->result.postponed = g_ptr_array_new ();
}

MtImportJob *
mt_import_job_new (MtWorkspace *workspace, GPtrArray *sources)
{
  MtImportJob *self = g_object_new (MT_TYPE_IMPORT_JOB, NULL);
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  self->path = g_strdup (mt_workspace_get_path (workspace));
  self->campaign = campaign != NULL ? g_strdup (campaign->name) : NULL;
  self->sources = g_ptr_array_ref (sources);
  return self;
}
