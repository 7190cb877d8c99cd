#include "app/export/mt-print.h"

#include "export/mt-printed-sheet.h"

/* A sheet is laid out for paper at least this wide, and shrunk for smaller. */
#define MIN_PAPER_WIDTH 560.0

typedef struct
{
  MtCampaign *campaign;
  const MtCharacter *character;
  GBytes *portrait;
  MtPages *pages;
  double scale;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->pages, mt_pages_free);
  g_clear_pointer (&job->portrait, g_bytes_unref);
  mt_campaign_unref (job->campaign);
  g_free (job);
}

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  const double width = gtk_print_context_get_width (context);
  const double height = gtk_print_context_get_height (context);

  job->scale = MIN (1.0, MIN (width, height) / MIN_PAPER_WIDTH);
  g_clear_pointer (&job->pages, mt_pages_free);
  job->pages = mt_print_sheet ((MtPaper){ width / job->scale, height / job->scale }, job->campaign,
                               job->character, job->portrait);
  gtk_print_operation_set_n_pages (operation, (int) job->pages->recordings->len);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_scale (cr, job->scale, job->scale);
  mt_pages_play (job->pages, page, cr);
}

GtkPrintOperation *
mt_print_operation_new (MtWindowState *window_state)
{
  Job *job = g_new0 (Job, 1);
  GtkPrintOperation *operation = NULL;

  mt_window_state_flush (window_state);
  job->campaign = mt_campaign_ref (mt_window_state_get_campaign (window_state));
  job->character = mt_window_state_get_character (window_state);
  if (job->character->portrait != NULL)
    job->portrait = mt_workspace_read_portrait (mt_window_state_get_workspace (window_state),
                                                job->character->portrait);

  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", job->character->name, "unit",
                            GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "mt-job", job, job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), job);
  return operation;
}

static void
finish_printing (GtkPrintOperation *operation, GtkPrintOperationResult result,
                 MtWindowState *window_state)
{
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);
  GError *error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && settings != NULL)
    g_object_set_data_full (G_OBJECT (window_state), "mt-print-settings", g_object_ref (settings),
                            g_object_unref);
  mt_window_state_tell_error (window_state, &error);
}

void
mt_print_selected (GtkWindow *parent, MtWindowState *window_state)
{
  g_autoptr (GtkPrintOperation) operation = mt_print_operation_new (window_state);

  /* Keep the settings, as several sheets are usually printed in a row on the same printer. */
  gtk_print_operation_set_print_settings (
      operation, g_object_get_data (G_OBJECT (window_state), "mt-print-settings"));
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (finish_printing), window_state,
                           G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
