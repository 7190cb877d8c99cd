#include "app/import/mt-import-dialog.h"

#include <glib/gi18n.h>

#include "app/import/mt-column-list.h"
#include "app/import/mt-encoding-choice.h"
#include "app/import/mt-import-job.h"
#include "app/import/mt-import-preview.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

#define HEIGHT 560
/* Also how long a job may run before its progress is shown. */
#define PROGRESS_EVERY_MS 150

struct _MtImportDialog
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtImportJob *job;
  GtkWindow *dialog;
  GtkWidget *confirm;
  GPtrArray *games;     /* of MtGame, as the drop-down lists them */
  const char *new_game; /* or NULL */
  GArray *choices;      /* MtColumnChoice */
  GHashTable *left_out;
  guint listed;         /* characters that can be ticked off */
  gboolean is_outdated; /* something was chosen while a preview was being made */
  gboolean is_storing;
  gboolean is_refused;
  guint progress_source;

  GtkLabel *file_label;
  GtkLabel *summary_label;
  GtkWidget *campaign_box;
  GtkEditable *name_entry;
  GtkDropDown *game_choice;
  MtEncodingChoice *encoding_choice;
  GtkLabel *error_label;
  GtkProgressBar *progress_bar;
  GtkWidget *switcher;
  GtkStack *stack;
  AdwBin *preview_slot;
  MtColumnList *column_list;
};

G_DEFINE_FINAL_TYPE (MtImportDialog, mt_import_dialog, GTK_TYPE_BOX)

static guint finished_signal;

static gboolean
show_progress (gpointer data)
{
  MtImportDialog *self = data;
  const double progress = mt_import_job_get_progress (self->job);

  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), TRUE);
  if (progress > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, progress);
  else
    gtk_progress_bar_pulse (self->progress_bar);
  return G_SOURCE_CONTINUE;
}

static void
set_storing (MtImportDialog *self, gboolean is_storing)
{
  self->is_storing = is_storing;
  gtk_widget_set_sensitive (self->campaign_box, !is_storing);
  gtk_widget_set_sensitive (GTK_WIDGET (self->encoding_choice), !is_storing);
  gtk_widget_set_sensitive (GTK_WIDGET (self->stack), !is_storing);
}

static void
start_job (MtImportDialog *self, gboolean is_preview)
{
  /* A preview does not depend on the name, which may be half typed. */
  const char *name = is_preview ? _ ("New Campaign") : gtk_editable_get_text (self->name_entry);

  self->is_outdated = mt_import_job_is_running (self->job);
  if (self->is_outdated)
    return;

  mt_window_state_store_pending (self->window_state);
  set_storing (self, !is_preview);
  gtk_widget_set_sensitive (self->confirm, FALSE);
  gtk_progress_bar_set_text (self->progress_bar, is_preview ? _ ("Reading…") : _ ("Importing…"));
  self->progress_source = g_timeout_add (PROGRESS_EVERY_MS, show_progress, self);
  mt_import_job_start (self->job,
                       &(MtImportRequest){ is_preview, self->new_game, name, self->choices,
                                           .left_out = is_preview ? NULL : self->left_out });
}

static void
import (MtImportDialog *self)
{
  start_job (self, FALSE);
}

static void
choose_column (MtImportDialog *self, const char *number, const char *field)
{
  const MtColumnChoice choice = { g_intern_string (number), g_intern_string (field) };

  g_array_append_val (self->choices, choice);
  start_job (self, TRUE);
}

static void
choose_encoding (MtImportDialog *self, const char *encoding)
{
  mt_import_job_set_encoding (self->job, g_intern_string (encoding));
  start_job (self, TRUE);
}

static void
follow_ticks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MtImportDialog *self = MT_IMPORT_DIALOG (widget);

  gtk_widget_set_sensitive (self->confirm,
                            !mt_import_job_is_running (self->job)
                                && g_hash_table_size (self->left_out) < self->listed);
}

static void
choose_game (MtImportDialog *self)
{
  const MtGame *game =
      g_ptr_array_index (self->games, gtk_drop_down_get_selected (self->game_choice));

  if (self->new_game == NULL || game->id == self->new_game)
    return;
  self->new_game = game->id;
  g_array_set_size (self->choices, 0);
  start_job (self, TRUE);
}

static void
close_and_emit_finished (MtImportDialog *self, gboolean was_cancelled)
{
  g_autoptr (MtImportDialog) held = g_object_ref (self);
  const gboolean goes_on = !was_cancelled && !mt_import_job_is_running (self->job);

  gtk_window_destroy (self->dialog);
  g_signal_emit (self, finished_signal, 0,
                 goes_on ? mt_import_job_get_result (self->job)->postponed : NULL);
}

/* An import that is being stored may still succeed, so the dialog stays open until the job ends. */
static gboolean
close_request (MtImportDialog *self)
{
  mt_import_job_cancel (self->job);
  if (!self->is_storing)
    close_and_emit_finished (self, !self->is_refused);
  return TRUE;
}

static char *
describe_outcome (const MtImportResult *result)
{
  const MtImportReport *report = result->report;
  const guint added = report->imported->len;
  const guint updated = report->updated->len;
  GString *text = g_string_new (NULL);

  if (result->file->archive != NULL && report->new_campaign != NULL)
    g_string_printf (text, _ ("%s was imported"), report->new_campaign);
  else if (added + updated == 1)
    g_string_printf (text, added == 1 ? _ ("%s was imported") : _ ("%s was updated"),
                     (const char *) (added == 1 ? report->imported : report->updated)->pdata[0]);
  else
    {
      if (added > 0)
        g_string_printf (
            text, ngettext ("%u character was imported", "%u characters were imported", added),
            added);
      if (added > 0 && updated > 0)
        g_string_append_c (text, '\n');
      if (updated > 0)
        g_string_append_printf (
            text, ngettext ("%u character was updated", "%u characters were updated", updated),
            updated);
    }
  return g_string_free (text, FALSE);
}

/* The job stored the import through a workspace of its own, so the window's workspace must catch
 * up. */
static void
show_outcome (MtWindowState *window_state, const MtImportResult *result)
{
  const MtImportReport *report = result->report;
  const GPtrArray *names = report->imported->len > 0 ? report->imported : report->updated;
  const gboolean can_undo = result->file->archive == NULL || report->new_campaign == NULL;
  g_autofree char *text = describe_outcome (result);
  MtWorkspace *workspace = mt_window_state_get_workspace (window_state);
  const MtCharacter *first = NULL;
  GError *error = NULL;

  if (report->new_campaign != NULL)
    mt_workspace_open_campaign (workspace, result->campaign, &error);
  else
    mt_workspace_refresh (workspace, &error);

  if (mt_window_state_get_campaign (window_state) != NULL && can_undo && names->len > 0)
    first =
        mt_campaign_find_character (mt_window_state_get_campaign (window_state), names->pdata[0]);
  if (first != NULL && !first->archived)
    mt_window_state_select (window_state, first->id);
  mt_window_state_tell (window_state, text, can_undo ? "win.undo" : NULL,
                        can_undo ? _ ("Undo") : NULL);
  mt_window_state_tell_error (window_state, &error);
}

static char *
describe_plan (MtImportDialog *self, const MtImportResult *result)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const char *new_campaign = result->report->new_campaign;
  const guint count = result->more_files->len + 1;
  g_autofree char *several = g_strdup_printf (ngettext ("%u file", "%u files", count), count);
  const char *pattern = _ ("{format}, for “{campaign}”");

  if (result->new_game != NULL && campaign != NULL)
    pattern = _ ("{format}. “{campaign}” plays another game, so this starts a new campaign.");
  else if (result->new_game != NULL)
    pattern = _ ("{format}, for a new campaign");
  else if (new_campaign != NULL)
    pattern = _ ("{format}, which becomes the new campaign “{new}”");
  else if (campaign == NULL || result->error != NULL)
    pattern = "{format}";
  return mt_text_fill (pattern, "format",
                       count > 1 ? several : mt_import_file_describe (result->file), "campaign",
                       campaign != NULL ? campaign->name : NULL, "new", new_campaign, NULL);
}

static void
offer_new_campaign (MtImportDialog *self, const MtImportResult *result)
{
  const gboolean is_spreadsheet = mt_import_file_has_columns (result->file);

  self->new_game = result->new_game;
  gtk_widget_set_visible (self->campaign_box, self->new_game != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->game_choice), is_spreadsheet);
  for (guint i = 0; i < self->games->len; i++)
    if (((const MtGame *) self->games->pdata[i])->id == self->new_game)
      gtk_drop_down_set_selected (self->game_choice, i);
}

static void
show_files (MtImportDialog *self, const MtImportResult *result)
{
  g_autoptr (GString) names = g_string_new (result->file->name);

  MT_EACH (const MtImportFile, file, result->more_files)
    mt_text_append_item (names, ", ", file->name);
  mt_label_set_text (self->file_label, names->str);
}

/* A sheet whose names were not found needs a choice, and is no failure. */
static void
ask_for_names (MtImportDialog *self, const MtImportResult *result)
{
  const MtColumns *columns = result->report->columns;

  if (result->error == NULL || columns == NULL || mt_columns_find (columns, MT_FIELD_NAME) != NULL)
    return;
  mt_widget_show_error (self->error_label, NULL, NULL);
  mt_label_show (self->summary_label, _ ("Which column holds the names? Choose “Name” beside it."));
}

static void
show_preview (MtImportDialog *self, const MtImportResult *result)
{
  const MtColumns *columns = result->report->columns;
  g_autofree char *plan = result->file != NULL ? describe_plan (self, result) : NULL;
  const gboolean is_first = adw_bin_get_child (self->preview_slot) == NULL;

  self->is_refused = result->error != NULL;
  mt_label_show (self->summary_label, plan);
  ask_for_names (self, result);
  mt_encoding_choice_show (self->encoding_choice, result->encoding, result->file == NULL);
  g_hash_table_remove_all (self->left_out);
  self->listed = g_hash_table_size (result->report->places);
  adw_bin_set_child (self->preview_slot,
                     self->is_refused ? adw_bin_new ()
                                      : mt_import_preview_new (result->report, self->left_out));
  gtk_widget_set_sensitive (self->confirm, !self->is_refused);
  if (result->file != NULL)
    {
      show_files (self, result);
      offer_new_campaign (self, result);
    }
  if (columns != NULL)
    {
      mt_column_list_show (self->column_list, columns);
      gtk_widget_set_visible (self->switcher, TRUE);
    }

  if (columns != NULL && self->is_refused)
    gtk_stack_set_visible_child_name (self->stack, "columns");
  if (is_first && !self->is_refused)
    gtk_widget_grab_focus (self->confirm);
}

static void
take_result (MtImportDialog *self)
{
  const MtImportResult *result = mt_import_job_get_result (self->job);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), FALSE);
  mt_widget_show_error (self->error_label, NULL, result->error);
  set_storing (self, FALSE);

  if (!result->was_preview && result->error == NULL)
    {
      show_outcome (self->window_state, result);
      close_and_emit_finished (self, FALSE);
    }
  else if (!result->was_preview && mt_import_job_was_cancelled (self->job))
    {
      mt_window_state_tell (self->window_state, _ ("The import was cancelled, and nothing changed"),
                            NULL, NULL);
      close_and_emit_finished (self, TRUE);
    }
  else if (!result->was_preview)
    gtk_widget_set_sensitive (self->confirm, TRUE);
  else if (self->is_outdated)
    start_job (self, TRUE);
  else
    show_preview (self, result);
}

/* The dialog's window may be destroyed with the main window while this box is still referenced. */
static void
mt_import_dialog_unroot (GtkWidget *widget)
{
  MtImportDialog *self = MT_IMPORT_DIALOG (widget);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->job, self);
  mt_import_job_cancel (self->job);
  GTK_WIDGET_CLASS (mt_import_dialog_parent_class)->unroot (widget);
}

static void
mt_import_dialog_finalize (GObject *object)
{
  MtImportDialog *self = MT_IMPORT_DIALOG (object);

  g_object_unref (self->job);
  g_ptr_array_unref (self->games);
  g_array_unref (self->choices);
  g_hash_table_unref (self->left_out);
  G_OBJECT_CLASS (mt_import_dialog_parent_class)->finalize (object);
}

static void
mt_import_dialog_class_init (MtImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_import_dialog_finalize;
  widget_class->unroot = mt_import_dialog_unroot;
  finished_signal = g_signal_new ("finished", MT_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "import.follow-ticks", NULL, follow_ticks);

  g_type_ensure (MT_TYPE_COLUMN_LIST);
  g_type_ensure (MT_TYPE_ENCODING_CHOICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/import/mt-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, file_label);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, summary_label);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, campaign_box);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, game_choice);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, encoding_choice);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, switcher);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, preview_slot);
  gtk_widget_class_bind_template_child (widget_class, MtImportDialog, column_list);
  gtk_widget_class_bind_template_callback (widget_class, choose_column);
  gtk_widget_class_bind_template_callback (widget_class, choose_game);
  gtk_widget_class_bind_template_callback (widget_class, choose_encoding);
}

static void
mt_import_dialog_init (MtImportDialog *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (MtColumnChoice));
  self->left_out = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

MtImportDialog *
mt_import_dialog_present (gpointer parent, MtWindowState *window_state, GPtrArray *files)
{
  MtImportDialog *self = g_object_new (MT_TYPE_IMPORT_DIALOG, NULL);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autofree char *base = g_file_get_basename (files->pdata[0]);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  self->window_state = window_state;
  self->job = mt_import_job_new (mt_window_state_get_workspace (window_state), files);
  self->games =
      mt_game_catalog_list (mt_workspace_get_games (mt_window_state_get_workspace (window_state)));
  MT_EACH (const MtGame, game, self->games)
    gtk_string_list_append (labels, game->label);
  gtk_drop_down_set_model (self->game_choice, G_LIST_MODEL (labels));
  mt_label_set_text (self->file_label, name);

  self->dialog = mt_dialog_new (parent, MT_SCOPE_WINDOW, _ ("Import"), GTK_WIDGET (self));
  self->confirm = mt_dialog_add_confirm (self->dialog, _ ("Import"));
  g_object_set (self->dialog, "default-height", HEIGHT, NULL);
  g_signal_connect_swapped (self->confirm, "clicked", G_CALLBACK (import), self);
  g_signal_connect_swapped (self->dialog, "close-request", G_CALLBACK (close_request), self);
  g_signal_connect_swapped (self->job, "done", G_CALLBACK (take_result), self);

  start_job (self, TRUE);
  gtk_window_present (self->dialog);
  return self;
}
