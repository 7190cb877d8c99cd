#include "app/backup/mt-backup-keeper.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-error.h"
#include "store/backup/mt-backups.h"
#include "store/backup/mt-make-backup.h"
#include "store/database/mt-schema.h"
#include "workspace/mt-workspace-backups.h"

#define KEY "mt-backup-keeper"
#define TICK_SECONDS 1
#define TICKS_BETWEEN_LOOKS 600 /* between checks for a new day */
#define ONLY_CHECK MT_N_BACKUP_REASONS

#define MT_TYPE_BACKUP_KEEPER (mt_backup_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MtBackupKeeper, mt_backup_keeper, MT, BACKUP_KEEPER, GObject)

struct _MtBackupKeeper
{
  GObject parent_instance;

  GtkWidget *window; /* NULL once it has closed */
  MtWindowState *window_state;
  GCancellable *cancellable; /* of the check and the daily backup */
  guint timer;
  guint ticks;
  gboolean has_offered; /* a restore, for the current damage */
  gboolean daily_has_failed;
};

G_DEFINE_FINAL_TYPE (MtBackupKeeper, mt_backup_keeper, G_TYPE_OBJECT)

typedef struct
{
  MtBackupKeeper *keeper;
  GApplication *application;
  char *path;
  MtBackupReason reason; /* or ONLY_CHECK */
} Job;

static void
offer_backup_once (MtBackupKeeper *self)
{
  const gboolean is_damaged =
      mt_workspace_is_damaged (mt_window_state_get_workspace (self->window_state));
  const gboolean is_news = is_damaged && !self->has_offered;

  self->has_offered = is_damaged;
  if (!is_news || self->window == NULL)
    return;

  /* A running check could otherwise report, after the restore, damage in the file that was
   * replaced. */
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
  gtk_widget_activate_action (self->window, "win.restore", NULL);
}

static void
run_job_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (MtBackup) backup = NULL;
  GError *error = NULL;

  if (job->reason == ONLY_CHECK)
    mt_schema_verify (job->path, cancellable, &error);
  else
    backup = mt_backups_make (job->path, job->reason, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
tell_failure (MtBackupKeeper *self, MtBackupReason reason, const GError *error)
{
  g_autofree char *text = g_strdup_printf (_ ("No backup was made. %s"), error->message);

  /* The daily backup is retried, but its failure is reported only once. */
  if (reason == MT_BACKUP_SESSION || (reason == MT_BACKUP_DAILY && !self->daily_has_failed))
    mt_window_state_tell (self->window_state, text, NULL, NULL);
  self->daily_has_failed |= reason == MT_BACKUP_DAILY;
}

static void
finish_job (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (MtBackupKeeper) self = job->keeper;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    self->daily_has_failed &= job->reason != MT_BACKUP_DAILY;
  else if (g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED))
    mt_workspace_note_damage (mt_window_state_get_workspace (self->window_state));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell_failure (self, job->reason, error);

  offer_backup_once (self);
  g_application_release (job->application);
  g_free (job->path);
}

static void
start_job (MtBackupKeeper *self, MtBackupReason reason, GCancellable *cancellable)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish_job, job);

  *job =
      (Job){ g_object_ref (self), g_application_get_default (),
             g_strdup (mt_workspace_get_path (mt_window_state_get_workspace (self->window_state))),
             reason };
  g_application_hold (job->application);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job_in_thread);
}

static gboolean
start_due_job (gpointer data)
{
  MtBackupKeeper *self = data;
  MtWorkspace *workspace = mt_window_state_get_workspace (self->window_state);

  if (self->ticks % TICKS_BETWEEN_LOOKS == 0 && mt_workspace_wants_daily_backup (workspace))
    start_job (self, MT_BACKUP_DAILY, self->cancellable);
  else if (self->ticks == 0)
    start_job (self, ONLY_CHECK, self->cancellable);
  self->ticks++;
  offer_backup_once (self);
  return G_SOURCE_CONTINUE;
}

static void
follow_workspace (MtBackupKeeper *self)
{
  if (mt_workspace_take_session_end (mt_window_state_get_workspace (self->window_state)))
    start_job (self, MT_BACKUP_SESSION, NULL);
}

/* A deleted database is recreated empty, so tell the user that its backups still exist. */
static void
point_at_orphaned_backups (MtWindowState *window_state)
{
  MtWorkspace *workspace = mt_window_state_get_workspace (window_state);
  g_autoptr (GPtrArray) campaigns = mt_workspace_list_campaigns (workspace, NULL);

  if (campaigns != NULL && campaigns->len == 0
      && mt_backups_exist (mt_workspace_get_path (workspace)))
    mt_window_state_tell (window_state, _ ("There is no campaign here, but there are backups"),
                          "win.restore", _ ("Show Backups"));
}

static void
start_timer (gpointer window)
{
  MtBackupKeeper *self = g_object_get_data (window, KEY);

  if (self->window == NULL)
    return;
  self->timer = g_timeout_add_seconds (TICK_SECONDS, start_due_job, self);
  point_at_orphaned_backups (self->window_state);
}

static void
stop (MtBackupKeeper *self)
{
  self->window = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
}

static void
mt_backup_keeper_finalize (GObject *object)
{
  MtBackupKeeper *self = MT_BACKUP_KEEPER (object);

  stop (self);
  g_object_unref (self->cancellable);
  g_object_unref (self->window_state);
  G_OBJECT_CLASS (mt_backup_keeper_parent_class)->finalize (object);
}

static void
mt_backup_keeper_class_init (MtBackupKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_backup_keeper_finalize;
}

static void
mt_backup_keeper_init (MtBackupKeeper *self)
{
  self->cancellable = g_cancellable_new ();
}

void
mt_backup_keeper_attach (GtkWidget *window, MtWindowState *window_state)
{
  MtBackupKeeper *self = g_object_new (MT_TYPE_BACKUP_KEEPER, NULL);

  self->window = window;
  self->window_state = g_object_ref (window_state);
  g_object_set_data_full (G_OBJECT (window), KEY, self, g_object_unref);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mt_window_state_get_workspace (window_state), "changed",
                           G_CALLBACK (follow_workspace), self, G_CONNECT_SWAPPED);
  mt_widget_after_paint (window, start_timer);
}
