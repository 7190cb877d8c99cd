#include "app/campaign/mt-recap-dialog.h"

#include <glib/gi18n.h>

#include "app/experience/mt-award-field.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "workspace/views/mt-recap.h"

#define HEIGHT 440
#define KEY "mt-recap-view"

typedef struct
{
  MtWindowState *window_state;
  gboolean ended;
  MtRecap *recap;
  AdwBin *table_slot;
  GtkButton *copy_button;
} View;

static void
view_free (gpointer view)
{
  mt_recap_free (((View *) view)->recap);
  g_free (view);
}

static MtRecap *
read_recap (MtWindowState *window_state, gboolean ended)
{
  GError *error = NULL;
  MtRecap *recap = mt_recap_new (mt_window_state_get_workspace (window_state), ended,
                                 mt_window_state_get_visibility (window_state), &error);

  mt_window_state_tell_error (window_state, &error);
  return recap;
}

static void
copy_markdown (GtkButton *button, const View *view)
{
  g_autofree char *markdown = mt_recap_to_markdown (view->recap);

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

/* Each subject stands once, over all of its columns. */
static void
attach_headings (GtkGrid *grid, const MtRecap *recap)
{
  int first = 0;

  for (int column = 0; column < recap->n_figures; column++)
    {
      const char *subject = recap->headings[column].subject;
      GtkWidget *heading = NULL;

      attach_figure (grid, recap->headings[column].label, "overline", column + 1, 1);
      if (column + 1 < recap->n_figures
          && g_str_equal (subject, recap->headings[column + 1].subject))
        continue;
      heading = gtk_label_new (subject);
      gtk_widget_add_css_class (heading, "column-group");
      gtk_grid_attach (grid, heading, first + 1, 0, column - first + 1, 1);
      first = column + 1;
    }
}

static GtkWidget *
table_new (const MtRecap *recap)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 14, NULL);
  int row = 1;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "panel");
  attach_headings (grid, recap);
  MT_EACH_IN_ARRAY (const MtRecapLine, line, recap->lines)
    {
      GtkWidget *name = mt_label_new (line->name, NULL);

      gtk_widget_set_hexpand (name, TRUE);
      gtk_grid_attach (grid, name, 0, ++row, 1, 1);
      for (int column = 0; column < recap->n_figures; column++)
        {
          g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, line->figures[column]);

          attach_figure (grid, text, "numeric", column + 1, row);
        }
    }
  return GTK_WIDGET (grid);
}

/* An award changes the figures. */
static void
refresh (GObject *page)
{
  View *view = g_object_get_data (page, KEY);
  MtRecap *recap = read_recap (view->window_state, view->ended);

  if (recap == NULL)
    return;
  mt_recap_free (view->recap);
  view->recap = recap;
  adw_bin_set_child (view->table_slot, table_new (recap));
  gtk_button_set_label (view->copy_button, _ ("Copy as Markdown"));
}

static GtkWidget *
page_new (const View *view)
{
  const MtRecap *recap = view->recap;
  GtkWidget *page = mt_dialog_new_page ();

  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (recap->title, "title-3"));
  gtk_box_append (GTK_BOX (page),
                  mt_award_field_new_for_players (view->window_state, recap->session));
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (view->table_slot));
  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (mt_recap_get_legend (), "trait-caption"));
  gtk_box_append (GTK_BOX (page), mt_label_new (_ ("Notable Rolls"), "heading"));
  MT_EACH (const char, roll, recap->rolls)
    gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (roll, NULL));
  if (recap->rolls->len == 0)
    gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (_ ("No roll stood out."), "dim-label"));
  return page;
}

void
mt_recap_dialog_present (gpointer parent, MtWindowState *window_state, gboolean ended)
{
  MtRecap *recap = read_recap (window_state, ended);
  GtkWidget *page = NULL;
  GtkWindow *dialog = NULL;
  View *view = NULL;

  if (recap == NULL)
    return;

  view = g_new (View, 1);
  *view = (View){ window_state, ended, recap,
                  g_object_new (ADW_TYPE_BIN, "child", table_new (recap), NULL),
                  GTK_BUTTON (gtk_button_new_with_label (_ ("Copy as Markdown"))) };
  page = page_new (view);
  g_object_set_data_full (G_OBJECT (page), KEY, view, view_free);
  g_signal_connect (view->copy_button, "clicked", G_CALLBACK (copy_markdown), view);
  mt_widget_connect (page, window_state, "changed", G_CALLBACK (refresh));

  dialog =
      mt_dialog_new (parent, MT_SCOPE_GAME, _ ("Recap"),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", HEIGHT, "child", page, NULL));
  adw_header_bar_pack_start (ADW_HEADER_BAR (gtk_window_get_titlebar (dialog)),
                             GTK_WIDGET (view->copy_button));
  gtk_window_set_focus (dialog, GTK_WIDGET (view->copy_button));
  gtk_window_present (dialog);
  if (ended)
    mt_focus_within (page);
}
