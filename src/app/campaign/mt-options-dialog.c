#include "app/campaign/mt-options-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-live-text.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "commands/sheet/mt-campaign-commands.h"

static const char *
get_name (const MtCampaign *campaign, const MtTextPlace *place)
{
  return campaign->name;
}

static void
set_name (MtChange *change, const MtTextPlace *place, const char *text)
{
  mt_command_rename_campaign (change, text);
}

static void
set_option_from_row (AdwComboRow *row, GParamSpec *pspec, MtWindowState *window_state)
{
  const MtCampaignOption setting =
      GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "mt-setting"));
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (setting);
  const guint stored =
      mt_campaign_get_option (mt_window_state_get_campaign (window_state), setting);
  MtChange *change = NULL;

  if (adw_combo_row_get_selected (row) == stored)
    return;

  change = mt_window_state_begin (window_state);
  mt_command_set_campaign_option (change, info->id, info->values[adw_combo_row_get_selected (row)]);
  if (!mt_window_state_commit (window_state, change, NULL))
    adw_combo_row_set_selected (row, stored);
}

static GtkWidget *
setting_row_new (MtWindowState *window_state, MtCampaignOption setting)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (setting);
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  GtkWidget *row = NULL;

  for (gsize i = 0; info->values[i] != NULL; i++)
    gtk_string_list_append (choices, _ (info->value_labels[i]));
  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (info->label), "subtitle", _ (info->hint),
                      "model", choices, NULL);
  adw_combo_row_set_selected (
      ADW_COMBO_ROW (row),
      mt_campaign_get_option (mt_window_state_get_campaign (window_state), setting));
  g_object_set_data (G_OBJECT (row), "mt-setting", GINT_TO_POINTER (setting));
  g_signal_connect (row, "notify::selected", G_CALLBACK (set_option_from_row), window_state);
  return row;
}

void
mt_options_dialog_present (gpointer parent, MtWindowState *window_state)
{
  static const MtTextAccess name_access = { get_name, set_name, .is_name = TRUE };
  const MtGame *game = mt_window_state_get_campaign (window_state)->game;
  GtkWidget *page = mt_dialog_new_page ();
  GtkWidget *name = gtk_entry_new ();
  GtkWidget *error_label = mt_error_label_new ();
  GtkWidget *list = mt_dialog_new_list ();
  GtkWindow *dialog = mt_dialog_new (parent, MT_SCOPE_GAME, _ ("Campaign Options"), page);

  mt_widget_name (name, _ ("Campaign name"));

  mt_live_text_tie (name, GTK_LABEL (error_label), window_state, &name_access,
                    (MtTextPlace){ MT_NOBODY });
  for (MtCampaignOption setting = 0; setting < MT_N_CAMPAIGN_OPTIONS; setting++)
    if (mt_campaign_option_applies (setting, game))
      gtk_list_box_append (GTK_LIST_BOX (list), setting_row_new (window_state, setting));

  gtk_box_append (GTK_BOX (page), mt_label_new (_ ("Name"), "heading"));
  gtk_box_append (GTK_BOX (page), name);
  gtk_box_append (GTK_BOX (page), error_label);
  gtk_box_append (GTK_BOX (page), mt_label_new (game->label, "heading"));
  gtk_box_append (GTK_BOX (page), list);
  mt_window_state_flush_on_close (window_state, dialog);
  gtk_window_present (dialog);
}
