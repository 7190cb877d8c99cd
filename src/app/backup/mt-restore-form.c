#include "app/backup/mt-restore-form.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "store/backup/mt-make-backup.h"
#include "store/backup/mt-restore.h"
#include "store/database/mt-schema.h"

#define BACKUP_KEY "mt-backup"

struct _MtRestoreForm
{
  GtkBox parent_instance;

  char *database;
  gboolean is_damaged;
  GPtrArray *backups; /* of MtBackup */
  const MtBackup *chosen;
  GtkListBox *list; /* rebuilt by list_backups() */

  GtkLabel *intro_label;
  AdwBin *list_slot;
  GtkLabel *folder_label;
  GtkLabel *error_label;
  GtkWidget *backup_button;
  GtkWidget *afresh_button;
  GtkSpinner *spinner;
  GtkWidget *restore_button;
};

G_DEFINE_FINAL_TYPE (MtRestoreForm, mt_restore_form, GTK_TYPE_BOX)

static guint restored_signal;

/* A job that the form runs in a thread. The form is insensitive meanwhile, so its fields do not
 * change. Returns a notice, or NULL. */
typedef char *(*Work) (const MtRestoreForm *self, GError **error);

typedef struct
{
  MtRestoreForm *form;
  Work work;
} Job;

static void
choose_backup (MtRestoreForm *self, GtkCheckButton *check)
{
  if (gtk_check_button_get_active (check))
    self->chosen = g_object_get_data (G_OBJECT (check), BACKUP_KEY);
}

/* Selects the first usable backup. Returns the group of radio buttons. */
static GtkCheckButton *
add_row (MtRestoreForm *self, const MtBackup *backup, gboolean may_be_good, GtkCheckButton *group)
{
  g_autofree char *time = mt_backup_format_time (backup);
  g_auto (GStrv) campaigns = may_be_good ? mt_restore_list_campaigns (backup->path) : NULL;
  g_autofree char *names = campaigns != NULL ? g_strjoinv (", ", campaigns) : NULL;
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", mt_backup_get_reason_label (backup),
                                               names == NULL    ? _ ("Cannot be read")
                                               : *names == '\0' ? _ ("No campaigns")
                                                                : names);
  GtkWidget *row = mt_action_row_new (time, subtitle);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "group", group, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, "sensitive", campaigns != NULL, NULL);
  mt_widget_name (check, time);
  mt_widget_describe (check, subtitle);
  g_object_set_data (G_OBJECT (check), BACKUP_KEY, (gpointer) backup);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (choose_backup), self);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), self->chosen == NULL && campaigns != NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  gtk_list_box_append (self->list, row);
  return GTK_CHECK_BUTTON (check);
}

static const char *
get_intro (const MtRestoreForm *self)
{
  if (!self->is_damaged)
    return _ ("A backup brings every campaign back as it was then. What it replaces is backed up "
              "first, so you can change your mind.");
  if (self->chosen != NULL)
    return _ (
        "The file with your campaigns is damaged, and Mettle stores nothing more in it. The "
        "latest good backup is chosen below. Restoring sets the damaged file aside, untouched.");
  return _ ("The file with your campaigns is damaged, and there is no good backup. Starting afresh "
            "sets it aside untouched, so that its content may still be recovered.");
}

static void
list_backups (MtRestoreForm *self)
{
  g_autoptr (MtBackup) good =
      self->is_damaged ? mt_restore_find_latest_good (self->database) : NULL;
  GtkCheckButton *group = NULL;
  gboolean may_be_good = !self->is_damaged;

  self->list = GTK_LIST_BOX (mt_dialog_new_list ());
  gtk_list_box_set_placeholder (self->list,
                                mt_label_new (_ ("There is no backup yet."), "list-placeholder"));
  adw_bin_set_child (self->list_slot, mt_dialog_scroll (GTK_WIDGET (self->list)));
  self->chosen = NULL;
  g_clear_pointer (&self->backups, g_ptr_array_unref);
  self->backups = mt_backups_list (self->database);

  MT_EACH (const MtBackup, backup, self->backups)
    {
      may_be_good |= good != NULL && g_str_equal (backup->path, good->path);
      group = add_row (self, backup, may_be_good, group);
    }
  mt_label_set_text (self->intro_label, get_intro (self));
  gtk_widget_set_sensitive (self->restore_button, self->chosen != NULL);
}

static char *
back_up (const MtRestoreForm *self, GError **error)
{
  g_autoptr (MtBackup) backup = mt_backups_make (self->database, MT_BACKUP_MANUAL, NULL, error);

  return NULL;
}

static char *
restore (const MtRestoreForm *self, GError **error)
{
  g_autofree char *time = mt_backup_format_time (self->chosen);
  g_auto (MtReplaced) replaced = { NULL };
  g_autofree char *name = NULL;

  if (!mt_restore (self->database, self->chosen->path, &replaced, error))
    return NULL;
  name = g_filename_display_basename (replaced.path);
  return replaced.is_damaged
             ? g_strdup_printf (_ ("Restored the backup of %s. The damaged file is kept as “%s”."),
                                time, name)
             : g_strdup_printf (_ ("Restored the backup of %s. What it replaced is now a backup."),
                                time);
}

static char *
start_afresh (const MtRestoreForm *self, GError **error)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;

  /* Another process may have restored the database while the form was waiting. */
  if (mt_schema_verify (self->database, NULL, NULL))
    return NULL;
  aside = mt_restore_set_aside (self->database, error);
  name = aside != NULL ? g_filename_display_basename (aside) : NULL;
  return name != NULL ? g_strdup_printf (_ ("The damaged file is kept as “%s”."), name) : NULL;
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  char *notice = job->work (job->form, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, notice, g_free);
}

static void
set_busy (MtRestoreForm *self, gboolean is_busy)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), !is_busy);
  gtk_spinner_set_spinning (self->spinner, is_busy);
}

static void
finish_job (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (MtRestoreForm) self = job->form;
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = g_task_propagate_pointer (G_TASK (result), &error);

  set_busy (self, FALSE);
  mt_widget_show_error (self->error_label, NULL, error);
  if (error == NULL && job->work != back_up)
    g_signal_emit (self, restored_signal, 0, notice);
  else if (error == NULL)
    list_backups (self);
  g_application_release (g_application_get_default ());
}

static void
start_job (MtRestoreForm *self, Work work)
{
  Job *job = g_memdup2 (&(Job){ g_object_ref (self), work }, sizeof (Job));
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish_job, job);

  set_busy (self, TRUE);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
on_back_up (MtRestoreForm *self)
{
  start_job (self, back_up);
}

static void
on_restore (MtRestoreForm *self)
{
  start_job (self, restore);
}

static void
on_start_afresh (MtRestoreForm *self)
{
  start_job (self, start_afresh);
}

/* If the dialog closed, play could go on in a database that is about to be replaced. */
static gboolean
keeps_window_open (MtRestoreForm *self)
{
  return gtk_spinner_get_spinning (self->spinner);
}

static void
mt_restore_form_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_restore_form_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "close-request",
                           G_CALLBACK (keeps_window_open), widget, G_CONNECT_SWAPPED);
}

static void
mt_restore_form_finalize (GObject *object)
{
  MtRestoreForm *self = MT_RESTORE_FORM (object);

  g_free (self->database);
  g_clear_pointer (&self->backups, g_ptr_array_unref);
  G_OBJECT_CLASS (mt_restore_form_parent_class)->finalize (object);
}

static void
mt_restore_form_class_init (MtRestoreFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_restore_form_finalize;
  widget_class->root = mt_restore_form_root;
  restored_signal = g_signal_new ("restored", MT_TYPE_RESTORE_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/backup/mt-restore-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, intro_label);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, list_slot);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, folder_label);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, error_label);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, backup_button);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, afresh_button);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, spinner);
  gtk_widget_class_bind_template_child (widget_class, MtRestoreForm, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_back_up);
  gtk_widget_class_bind_template_callback (widget_class, on_restore);
  gtk_widget_class_bind_template_callback (widget_class, on_start_afresh);
}

static void
mt_restore_form_init (MtRestoreForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_restore_form_new (const char *database, gboolean is_damaged)
{
  MtRestoreForm *self = g_object_new (MT_TYPE_RESTORE_FORM, NULL);
  g_autofree char *folder = mt_backups_get_folder (database);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *place = g_strdup_printf (_ ("Backups are kept in %s"), shown);

  self->database = g_strdup (database);
  self->is_damaged = is_damaged;
  mt_label_set_text (self->folder_label, place);
  gtk_widget_set_visible (self->backup_button, !is_damaged);
  gtk_widget_set_visible (self->afresh_button, is_damaged);
  list_backups (self);
  return GTK_WIDGET (self);
}
