#include "app/backup/mt-backup-actions.h"

#include <glib/gi18n.h>

#include "app/backup/mt-backup-keeper.h"
#include "app/backup/mt-restore-form.h"
#include "app/mt-window.h"
#include "app/widgets/mt-dialog.h"
#include "workspace/mt-workspace-backups.h"

static void
follow_restore (MtWindowState *window_state, const char *notice, GtkWidget *form)
{
  GtkRoot *dialog = gtk_widget_get_root (form);
  GError *error = NULL;

  if (dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (dialog));
  if (mt_workspace_reopen (mt_window_state_get_workspace (window_state), &error) && notice != NULL)
    mt_window_state_tell (window_state, notice, NULL, NULL);
  mt_window_state_tell_error (window_state, &error);
}

static void
restore (GtkWidget *window)
{
  MtWindowState *window_state = mt_window_get_window_state (MT_WINDOW (window));
  MtWorkspace *workspace = mt_window_state_get_workspace (window_state);
  const gboolean is_damaged = mt_workspace_is_damaged (workspace);
  GtkWidget *form = NULL;

  mt_window_state_store_pending (window_state);
  form = mt_restore_form_new (mt_workspace_get_path (workspace), is_damaged);
  gtk_widget_add_css_class (form, "dialog-page");
  g_signal_connect_object (form, "restored", G_CALLBACK (follow_restore), window_state,
                           G_CONNECT_SWAPPED);
  gtk_window_present (
      mt_dialog_new (window, MT_SCOPE_WINDOW,
                     is_damaged ? _ ("The Campaigns Are Damaged") : _ ("Restore a Backup"), form));
}

void
mt_backup_add_actions (GtkApplicationWindow *window, MtWindowState *window_state)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("restore", NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (restore), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  mt_backup_keeper_attach (GTK_WIDGET (window), window_state);
}
