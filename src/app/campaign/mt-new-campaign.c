#include "config.h"

#include "app/campaign/mt-new-campaign.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "exchange/mt-example.h"

struct _MtNewCampaign
{
  GtkBox parent_instance;

  MtDesk *desk;
  GtkWindow *dialog; /* or NULL */
  char *game;        /* the chosen one's id */

  GtkListBox *game_list;
  GtkEditable *name_entry;
  GtkLabel *error_label;
  GtkWidget *import_button;
  GtkWidget *bin_button;
};

G_DEFINE_FINAL_TYPE (MtNewCampaign, mt_new_campaign, GTK_TYPE_BOX)

static void
create (MtNewCampaign *self, const char *name, const char *game)
{
  /* Opening a campaign takes the welcome page away. */
  g_autoptr (MtNewCampaign) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;

  mt_desk_flush (self->desk);
  if (!mt_table_create_campaign (mt_desk_get_table (self->desk), name, game, &error))
    {
      mt_widget_show_error (self->error_label, self->name_entry, error);
      gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
    }
  else if (self->dialog != NULL)
    gtk_window_destroy (self->dialog);
}

static void
create_empty (MtNewCampaign *self)
{
  create (self, gtk_editable_get_text (self->name_entry), self->game);
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *game)
{
  create (MT_NEW_CAMPAIGN (widget), NULL, g_variant_get_string (game, NULL));
}

static void
clear_error (MtNewCampaign *self)
{
  mt_widget_show_error (self->error_label, self->name_entry, NULL);
}

static void
choose_game (MtNewCampaign *self, GtkCheckButton *check)
{
  if (!gtk_check_button_get_active (check))
    return;
  g_free (self->game);
  self->game = g_strdup (gtk_widget_get_name (GTK_WIDGET (check)));
}

static GtkCheckButton *
add_game (MtNewCampaign *self, const MtGame *game, GtkCheckButton *group)
{
  g_autofree char *example = mt_example_get_name (game);
  GtkWidget *row = mt_action_row_new (game->label, game->summary);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", game->id, "group", group,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  mt_widget_name (check, game->label);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (choose_game), self);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), group == NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);

  if (example != NULL)
    {
      g_autofree char *description =
          g_strdup_printf (_ ("Open “%s”, a ready campaign for %s"), example, game->label);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open Example"),
                                        "tooltip-text", description, "valign", GTK_ALIGN_CENTER,
                                        "action-target", g_variant_new_string (game->id),
                                        "action-name", "new-campaign.example", NULL);

      mt_widget_describe (button, description);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
    }
  gtk_list_box_append (self->game_list, row);
  return GTK_CHECK_BUTTON (check);
}

static void
mt_new_campaign_finalize (GObject *object)
{
  g_free (MT_NEW_CAMPAIGN (object)->game);
  G_OBJECT_CLASS (mt_new_campaign_parent_class)->finalize (object);
}

static void
mt_new_campaign_class_init (MtNewCampaignClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_new_campaign_finalize;
  gtk_widget_class_install_action (widget_class, "new-campaign.example", "s", open_example);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/mt-new-campaign.ui");
  gtk_widget_class_bind_template_child (widget_class, MtNewCampaign, game_list);
  gtk_widget_class_bind_template_child (widget_class, MtNewCampaign, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtNewCampaign, error_label);
  gtk_widget_class_bind_template_child (widget_class, MtNewCampaign, import_button);
  gtk_widget_class_bind_template_child (widget_class, MtNewCampaign, bin_button);
  gtk_widget_class_bind_template_callback (widget_class, create_empty);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
}

static void
mt_new_campaign_init (MtNewCampaign *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static MtNewCampaign *
form_new (MtDesk *desk)
{
  MtNewCampaign *self = g_object_new (MT_TYPE_NEW_CAMPAIGN, NULL);
  g_autoptr (GPtrArray) games =
      mt_game_catalog_list (mt_table_get_games (mt_desk_get_table (desk)));
  GtkCheckButton *group = NULL;

  self->desk = desk;
  MT_EACH (const MtGame, game, games)
    group = add_game (self, game, group);
  return self;
}

void
mt_new_campaign_present (gpointer parent, MtDesk *desk)
{
  MtNewCampaign *self = form_new (desk);

  gtk_widget_add_css_class (GTK_WIDGET (self), "dialog-page");
  self->dialog = mt_dialog_new (parent, _ ("New Campaign"), GTK_WIDGET (self));
  gtk_window_set_focus (self->dialog, GTK_WIDGET (self->name_entry));
  gtk_window_present (self->dialog);
}

GtkWidget *
mt_welcome_page_new (MtDesk *desk)
{
  MtNewCampaign *self = form_new (desk);
  g_autoptr (GPtrArray) binned = mt_table_list_campaigns (mt_desk_get_table (desk), NULL);

  gtk_widget_set_visible (self->import_button, TRUE);
  gtk_widget_set_visible (self->bin_button, binned != NULL && binned->len > 0);
  return g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", MT_APP_ID, "title", _ ("Welcome to Mettle"), "description",
      _ ("Open an example to look around, or choose a game and name your own campaign."), "child",
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 700, "child", self, NULL), NULL);
}
