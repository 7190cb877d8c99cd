#include "app/campaign/mt-bin-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

typedef struct
{
  MtWindowState *window_state;
  int campaign;
  char *name;
  GtkWidget *row;
  GtkWindow *question; /* while it asks whether to erase */
} Binned;

static void
binned_free (gpointer binned)
{
  g_free (((Binned *) binned)->name);
  g_free (binned);
}

static void
restore (const Binned *binned)
{
  GError *error = NULL;

  mt_window_state_flush (binned->window_state);
  mt_workspace_open_campaign (mt_window_state_get_workspace (binned->window_state),
                              binned->campaign, &error);
  mt_window_state_tell_error (binned->window_state, &error);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (binned->row)));
}

static void
erase (const Binned *binned)
{
  GtkWidget *row = binned->row;
  GError *error = NULL;
  const gboolean erased = mt_workspace_erase_campaign (
      mt_window_state_get_workspace (binned->window_state), binned->campaign, &error);

  mt_window_state_tell_error (binned->window_state, &error);
  gtk_window_destroy (binned->question);
  if (erased)
    gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (row)), row);
}

/* Erasing is the only action in Mettle that cannot be undone. */
static void
ask_to_erase (Binned *binned)
{
  g_autofree char *warning = g_strdup_printf (
      _ ("“%s” will be gone for good, with its characters and its history."), binned->name);
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *confirm = NULL;

  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (warning, NULL));
  binned->question = mt_dialog_new (binned->row, MT_SCOPE_WINDOW, _ ("Erase Campaign?"), page);
  confirm = mt_dialog_add_confirm (binned->question, _ ("Erase"));
  gtk_widget_remove_css_class (confirm, "suggested-action");
  gtk_widget_add_css_class (confirm, "destructive-action");
  g_signal_connect_swapped (confirm, "clicked", G_CALLBACK (erase), binned);
  gtk_window_present (binned->question);
}

static GtkWidget *
row_new (MtWindowState *window_state, const MtCampaignListEntry *entry)
{
  const MtGame *game = mt_game_catalog_get (
      mt_workspace_get_games (mt_window_state_get_workspace (window_state)), entry->game, NULL);
  GtkWidget *row = mt_action_row_new (entry->name, game != NULL ? game->label : entry->game);
  GtkWidget *restore_button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *erase_button = mt_icon_button_new ("user-trash-symbolic", _ ("Erase for Good"));
  Binned *binned = g_new (Binned, 1);

  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, NULL);

  *binned = (Binned){ window_state, entry->id, g_strdup (entry->name), row };
  g_object_set_data_full (G_OBJECT (row), "mt-binned", binned, binned_free);
  g_signal_connect_swapped (restore_button, "clicked", G_CALLBACK (restore), binned);
  g_signal_connect_swapped (erase_button, "clicked", G_CALLBACK (ask_to_erase), binned);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), restore_button);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), erase_button);
  return row;
}

void
mt_bin_dialog_present (gpointer parent, MtWindowState *window_state)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) entries =
      mt_workspace_list_campaigns (mt_window_state_get_workspace (window_state), &error);
  GtkWidget *page = NULL;
  GtkWidget *list = NULL;

  mt_window_state_tell_error (window_state, &error);
  if (entries == NULL)
    return;

  page = mt_dialog_new_page ();
  list = mt_dialog_new_list ();
  gtk_list_box_set_placeholder (GTK_LIST_BOX (list),
                                mt_label_new (_ ("The bin is empty."), "list-placeholder"));
  MT_EACH (const MtCampaignListEntry, entry, entries)
    if (entry->deleted)
      gtk_list_box_append (GTK_LIST_BOX (list), row_new (window_state, entry));
  gtk_box_append (GTK_BOX (page), mt_dialog_scroll (list));
  gtk_window_present (mt_dialog_new (parent, MT_SCOPE_WINDOW, _ ("Bin"), page));
}
