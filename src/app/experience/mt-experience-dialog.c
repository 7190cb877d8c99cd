#include "app/experience/mt-experience-dialog.h"

#include <glib/gi18n.h>

#include "app/experience/mt-award-field.h"
#include "app/experience/mt-purchase-field.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-focus.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"

#define STATE_KEY "mt-window-state"
#define HEIGHT 520

static void
show_total (GtkLabel *label)
{
  MtWindowState *window_state = g_object_get_data (G_OBJECT (label), STATE_KEY);
  g_autofree char *total = mt_experience_describe (
      mt_ledger_add_up (mt_window_state_get_character (window_state)->ledger),
      mt_window_state_get_campaign (window_state)->game);

  mt_label_set_text (label, total);
}

/* The latest line comes first. */
static void
show_ledger (GtkListView *view)
{
  MtWindowState *window_state = g_object_get_data (G_OBJECT (view), STATE_KEY);
  const GArray *ledger = mt_window_state_get_character (window_state)->ledger;
  GtkStringList *lines = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = NULL;

  for (guint i = ledger->len; i-- > 0;)
    gtk_string_list_take (
        lines, mt_ledger_line_describe_whole (&g_array_index (ledger, MtLedgerLine, i),
                                              mt_window_state_get_campaign (window_state)->game));
  if (ledger->len == 0)
    gtk_string_list_append (lines, _ ("Nothing has been awarded yet."));
  model = gtk_no_selection_new (G_LIST_MODEL (lines));
  gtk_list_view_set_model (view, GTK_SELECTION_MODEL (model));
}

static void
set_up_line (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, mt_wrapped_label_new (NULL, NULL));
}

static void
bind_line (GtkListItemFactory *factory, GtkListItem *item)
{
  mt_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                     gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
watch (MtWindowState *window_state, GtkWidget *widget, GCallback show)
{
  g_object_set_data (G_OBJECT (widget), STATE_KEY, window_state);
  mt_window_state_watch (window_state, widget, show);
  return widget;
}

static GtkWidget *
ledger_new (MtWindowState *window_state)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_line), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_line), NULL);
  view = watch (window_state, gtk_list_view_new (NULL, factory), G_CALLBACK (show_ledger));
  gtk_widget_add_css_class (view, "ledger");
  mt_widget_name (view, _ ("Ledger"));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "has-frame", TRUE, "child", view, NULL);
}

void
mt_experience_dialog_present (gpointer parent, MtWindowState *window_state)
{
  g_autofree char *title = mt_text_fill (_ ("Experience of {name}"), "name",
                                         mt_window_state_get_character (window_state)->name, NULL);
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *award = mt_award_field_new_for_selected (window_state);
  GtkWindow *dialog = mt_dialog_new (parent, MT_SCOPE_CHARACTER, title, page);

  gtk_box_append (GTK_BOX (page), watch (window_state, mt_wrapped_label_new (NULL, "title-3"),
                                         G_CALLBACK (show_total)));
  gtk_box_append (GTK_BOX (page), award);
  gtk_box_append (GTK_BOX (page), mt_purchase_field_new (window_state));
  gtk_box_append (GTK_BOX (page), mt_label_new (_ ("Ledger"), "heading"));
  gtk_box_append (GTK_BOX (page), ledger_new (window_state));
  g_object_set (dialog, "default-height", HEIGHT, NULL);
  mt_dialog_offer_undo (dialog);
  gtk_window_present (dialog);
  mt_focus_within (award);
}
