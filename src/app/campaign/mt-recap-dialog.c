#include "app/campaign/mt-recap-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "workspace/views/mt-recap.h"

#define HEIGHT 440

static void
copy_markdown (GtkButton *button, const char *markdown)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (button)), markdown);
  gtk_button_set_label (button, _ ("Copied"));
}

static void
attach_figure (GtkGrid *grid, const char *text, const char *css_class, int column, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static GtkWidget *
points_new (const MtRecap *recap)
{
  const char *const headings[] = { _ ("Earned"), _ ("Spent"), _ ("Wasted") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 24, NULL);
  int row = 0;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "panel");
  for (int column = 0; column < (int) G_N_ELEMENTS (headings); column++)
    attach_figure (grid, headings[column], "overline", column + 1, row);
  MT_EACH_IN_ARRAY (const MtRecapLine, line, recap->lines)
    {
      const int figures[] = { line->earned, line->spent, line->wasted };
      GtkWidget *name = mt_label_new (line->name, NULL);

      gtk_widget_set_hexpand (name, TRUE);
      gtk_grid_attach (grid, name, 0, ++row, 1, 1);
      for (int column = 0; column < (int) G_N_ELEMENTS (figures); column++)
        {
          g_autofree char *text = g_strdup_printf ("%d", figures[column]);

          attach_figure (grid, text, "numeric", column + 1, row);
        }
    }
  return GTK_WIDGET (grid);
}

void
mt_recap_dialog_present (gpointer parent, MtWindowState *window_state, gboolean ended)
{
  GError *error = NULL;
  g_autoptr (MtRecap) recap = mt_recap_new (mt_window_state_get_workspace (window_state), ended,
                                            mt_window_state_get_visibility (window_state), &error);
  GtkWidget *page = NULL;
  GtkWidget *button = NULL;
  GtkWindow *dialog = NULL;
  char *markdown = NULL;

  mt_window_state_tell_error (window_state, &error);
  if (recap == NULL)
    return;

  page = mt_dialog_new_page ();
  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (recap->title, "title-3"));
  gtk_box_append (GTK_BOX (page), points_new (recap));
  gtk_box_append (GTK_BOX (page), mt_label_new (_ ("Notable Rolls"), "heading"));
  MT_EACH (const char, roll, recap->rolls)
    gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (roll, NULL));
  if (recap->rolls->len == 0)
    gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (_ ("No roll stood out."), "dim-label"));

  markdown = mt_recap_to_markdown (recap);
  button = gtk_button_new_with_label (_ ("Copy as Markdown"));
  g_object_set_data_full (G_OBJECT (button), "mt-markdown", markdown, g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (copy_markdown), markdown);

  dialog =
      mt_dialog_new (parent, MT_SCOPE_CAMPAIGN, _ ("Recap"),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", HEIGHT, "child", page, NULL));
  adw_header_bar_pack_start (ADW_HEADER_BAR (gtk_window_get_titlebar (dialog)), button);
  gtk_window_set_focus (dialog, button);
  gtk_window_present (dialog);
}
