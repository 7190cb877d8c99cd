#include "app/export/mt-export-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-file-chooser.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/mt-export.h"

/* Leaves room in a file name for the extension, even at four bytes a letter. */
#define MAX_STEM_LENGTH 58

typedef struct
{
  gboolean is_of_character;
  MtExportFormat format;
  const char *title;
  const char *subtitle;
} Offer;

static const Offer offers[] = {
  { FALSE, MT_EXPORT_JSON, N_ ("Whole Campaign"),
    N_ ("JSON with portraits, rules and history, to keep or to import elsewhere") },
  { FALSE, MT_EXPORT_CSV, N_ ("Roster as a Spreadsheet"),
    N_ ("CSV with a row for each character") },
  { FALSE, MT_EXPORT_PDF, N_ ("All Sheets"), N_ ("PDF for printing, with the NPCs last") },
  { TRUE, MT_EXPORT_JSON, N_ ("This Character"), N_ ("JSON to import into another campaign") },
  { TRUE, MT_EXPORT_PDF, N_ ("This Sheet"), N_ ("PDF for printing") },
};

/* An export that a thread is writing to a file. */
typedef struct
{
  MtWindowState *window_state;
  MtExport *export;
  char *path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->window_state);
  mt_export_free (job->export);
  g_free (job->path);
  g_free (job);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (mt_export_save (job->export, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
tell_how_it_went (GObject *application, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autofree char *text = g_strdup_printf (_ ("Exported to “%s”"), name);
  g_autoptr (GError) error = NULL;
  const gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (job->window_state != NULL)
    mt_window_state_tell (job->window_state, is_saved ? text : error->message, NULL, NULL);
  else if (!is_saved)
    g_printerr ("%s\n", error->message);

  /* Not the GTask's destroy function, because a campaign must be unreferenced on the main
   * thread. */
  job_free (job);
  g_application_release (G_APPLICATION (application));
}

/* Printing a long roster takes seconds, so it runs in a thread, which may outlive the window. */
static void
save (GFile *file, gpointer window)
{
  GApplication *application = G_APPLICATION (gtk_window_get_application (window));
  Job *job = g_object_steal_data (window, "mt-export-job");
  g_autoptr (GTask) task = NULL;

  job->path = g_file_get_path (file);
  if (job->path == NULL)
    {
      mt_window_state_tell (job->window_state, _ ("Choose a folder on this computer to export to."),
                            NULL, NULL);
      job_free (job);
      return;
    }

  g_application_hold (application);
  task = g_task_new (application, NULL, tell_how_it_went, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

static char *
suggest_file_name (const char *name, MtExportFormat format)
{
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_STEM_LENGTH));

  g_strdelimit (stem, "/\\:*?\"<>|", '-');
  if (*stem == '.')
    *stem = '-';
  return g_strconcat (stem, ".", mt_export_format_get_ending (format), NULL);
}

static void
ask_for_file (GtkWindow *window, Job *job, const char *name, MtExportFormat format)
{
  g_autofree char *file_name = suggest_file_name (name, format);
  g_autofree char *kind = g_ascii_strup (mt_export_format_get_ending (format), -1);
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, kind);
  gtk_file_filter_add_suffix (filter, mt_export_format_get_ending (format));
  g_object_set_data_full (G_OBJECT (window), "mt-export-job", job, job_free);
  mt_file_chooser_save (window, _ ("Export To"), file_name, filter, save, window);
}

static void
take_offer (GtkWidget *button, MtWindowState *window_state)
{
  const Offer *offer = g_object_get_data (G_OBJECT (button), "mt-offer");
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  GtkWindow *window = gtk_window_get_transient_for (dialog);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtCharacter *character =
      offer->is_of_character ? mt_window_state_get_character (window_state) : NULL;
  MtExport *export = NULL;
  GError *error = NULL;
  Job *job = NULL;

  gtk_window_close (dialog);
  export = mt_export_new (mt_window_state_get_workspace (window_state), offer->format,
                          character != NULL ? character->id : MT_NOBODY, &error);
  mt_window_state_tell_error (window_state, &error);
  if (export == NULL)
    return;

  job = g_new0 (Job, 1);
  job->export = export;
  g_set_weak_pointer (&job->window_state, window_state);
  ask_for_file (window, job, character != NULL ? character->name : campaign->name, offer->format);
}

static GtkWidget *
offer_row_new (const Offer *offer, MtWindowState *window_state)
{
  GtkWidget *row = mt_action_row_new (_ (offer->title), _ (offer->subtitle));
  GtkWidget *button = mt_icon_button_new ("go-next-symbolic", _ (offer->title));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable (button, FALSE);
  g_object_set_data (G_OBJECT (button), "mt-offer", (gpointer) offer);
  g_signal_connect (button, "clicked", G_CALLBACK (take_offer), window_state);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  return row;
}

static void
add_offers (GtkWidget *page, MtWindowState *window_state, const char *heading,
            gboolean is_of_character)
{
  GtkWidget *label = mt_label_new (heading, "heading");
  GtkWidget *list = mt_dialog_new_list ();

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    if (offers[i].is_of_character == is_of_character)
      gtk_list_box_append (GTK_LIST_BOX (list), offer_row_new (&offers[i], window_state));
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  mt_widget_name (list, heading);
  gtk_box_append (GTK_BOX (page), label);
  gtk_box_append (GTK_BOX (page), list);
}

void
mt_export_dialog_present (gpointer parent, MtWindowState *window_state)
{
  GtkWidget *page = mt_dialog_new_page ();

  mt_window_state_flush (window_state);
  add_offers (page, window_state, mt_window_state_get_campaign (window_state)->name, FALSE);
  if (mt_window_state_get_character (window_state) != NULL)
    add_offers (page, window_state, mt_window_state_get_character (window_state)->name, TRUE);
  gtk_window_present (mt_dialog_new (parent, MT_SCOPE_CHARACTER, _ ("Export"), page));
}
