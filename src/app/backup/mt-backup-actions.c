#include "app/backup/mt-backup-actions.h"

#include <glib/gi18n.h>

#include "app/backup/mt-backup-keeper.h"
#include "app/backup/mt-restore-form.h"
#include "app/mt-window.h"
#include "app/widgets/mt-dialog.h"
#include "workspace/mt-workspace-backups.h"

static void
follow_restore (MtDesk *desk, const char *notice, GtkWidget *form)
{
  GtkRoot *dialog = gtk_widget_get_root (form);
  GError *error = NULL;

  if (dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (dialog));
  if (mt_table_reopen (mt_desk_get_table (desk), &error) && notice != NULL)
    mt_desk_tell (desk, notice, NULL, NULL);
  mt_desk_tell_error (desk, &error);
}

static void
restore (GtkWidget *window)
{
  MtDesk *desk = mt_window_get_desk (MT_WINDOW (window));
  MtTable *table = mt_desk_get_table (desk);
  const gboolean is_damaged = mt_table_is_damaged (table);
  GtkWidget *form = NULL;

  mt_desk_store_pending (desk);
  form = mt_restore_form_new (mt_table_get_path (table), is_damaged);
  gtk_widget_add_css_class (form, "dialog-page");
  g_signal_connect_object (form, "restored", G_CALLBACK (follow_restore), desk, G_CONNECT_SWAPPED);
  gtk_window_present (
      mt_dialog_new (window, MT_SCOPE_WINDOW,
                     is_damaged ? _ ("The Campaigns Are Damaged") : _ ("Restore a Backup"), form));
}

void
mt_backup_add_actions (GtkApplicationWindow *window, MtDesk *desk)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("restore", NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (restore), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  mt_backup_keeper_attach (GTK_WIDGET (window), desk);
}
