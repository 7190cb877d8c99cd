#include "app/backup/mt-failure-window.h"

#include <glib/gi18n.h>

#include "app/backup/mt-restore-form.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-error.h"
#include "store/backup/mt-backups.h"

#define WIDTH 640
#define PAGE_HEIGHT 420

static void
try_again (GtkWidget *button, gpointer retry)
{
  ((MtRetryFunc) retry) (gtk_window_get_application (GTK_WINDOW (gtk_widget_get_root (button))),
                         NULL);
}

static GtkWidget *
refusal_page_new (const GError *error, MtRetryFunc retry)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Try Again"), "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "pill");
  g_signal_connect (button, "clicked", G_CALLBACK (try_again), (gpointer) retry);
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-error-symbolic", "title",
                       _ ("The Campaigns Cannot Be Opened"), "description", markup, "child", button,
                       "height-request", PAGE_HEIGHT, NULL);
}

static GtkWidget *
restore_page_new (GtkApplication *application, const char *database, const GError *error,
                  MtRetryFunc retry)
{
  const gboolean is_damaged = g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED);
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *form = mt_restore_form_new (database, is_damaged);

  gtk_box_append (GTK_BOX (page),
                  mt_wrapped_label_new (is_damaged ? _ ("The Campaigns Are Damaged")
                                                   : _ ("The Campaigns Cannot Be Opened"),
                                        "title-2"));
  if (!is_damaged)
    gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (error->message, NULL));
  gtk_box_append (GTK_BOX (page), form);
  g_signal_connect_swapped (form, "restored", G_CALLBACK (retry), application);
  return page;
}

GtkWidget *
mt_failure_window_new (GtkApplication *application, const char *database, const GError *error,
                       MtRetryFunc retry)
{
  /* A backup is no help against a full disk, nor against a file that must not be replaced. */
  const gboolean can_restore =
      g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED)
      || (!g_error_matches (error, MT_ERROR, MT_ERROR_STORAGE) && mt_backups_exist (database));

  return g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application, "title", "Mettle",
                       "default-width", WIDTH, "titlebar", adw_header_bar_new (), "child",
                       can_restore ? restore_page_new (application, database, error, retry)
                                   : refusal_page_new (error, retry),
                       NULL);
}
