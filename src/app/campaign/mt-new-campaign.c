#include "config.h"

#include "app/campaign/mt-new-campaign.h"

#include <glib/gi18n.h>

#include "app/rules/mt-game-list.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"

struct _MtNewCampaign
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GtkWindow *dialog; /* or NULL */

  MtGameList *game_list;
  GtkEditable *name_entry;
  GtkLabel *error_label;
  GtkWidget *import_button;
  GtkWidget *bin_button;
};

G_DEFINE_FINAL_TYPE (MtNewCampaign, mt_new_campaign, GTK_TYPE_BOX)

static void
create (MtNewCampaign *self, const char *name, const char *game)
{
  /* Opening a campaign destroys the welcome page, so keep a reference. */
  g_autoptr (MtNewCampaign) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;

  mt_window_state_flush (self->window_state);
  if (!mt_workspace_create_campaign (mt_window_state_get_workspace (self->window_state), name, game,
                                     &error))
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
  create (self, gtk_editable_get_text (self->name_entry),
          mt_game_list_get_chosen (self->game_list));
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
mt_new_campaign_class_init (MtNewCampaignClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "new-campaign.example", "s", open_example);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/campaign/mt-new-campaign.ui");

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
form_new (MtWindowState *window_state)
{
  MtNewCampaign *self = g_object_new (MT_TYPE_NEW_CAMPAIGN, NULL);

  self->window_state = window_state;
  self->game_list = mt_game_list_new (window_state, "new-campaign.example");
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->game_list));
  return self;
}

void
mt_new_campaign_present (gpointer parent, MtWindowState *window_state)
{
  MtNewCampaign *self = form_new (window_state);

  mt_game_list_limit_height (self->game_list);
  gtk_widget_add_css_class (GTK_WIDGET (self), "dialog-page");
  self->dialog = mt_dialog_new (parent, MT_SCOPE_WINDOW, _ ("New Campaign"), GTK_WIDGET (self));
  gtk_window_set_focus (self->dialog, GTK_WIDGET (self->name_entry));
  gtk_window_present (self->dialog);
}

GtkWidget *
mt_welcome_page_new (MtWindowState *window_state)
{
  MtNewCampaign *self = form_new (window_state);
  g_autoptr (GPtrArray) binned =
      mt_workspace_list_campaigns (mt_window_state_get_workspace (window_state), NULL);

  gtk_widget_set_visible (self->import_button, TRUE);
  gtk_widget_set_visible (self->bin_button, binned != NULL && binned->len > 0);
  return g_object_new (
      ADW_TYPE_STATUS_PAGE, "css-classes", (const char *[]){ "compact", NULL }, "icon-name",
      MT_APP_ID, "title", _ ("Welcome to Mettle"), "description",
      _ ("Open an example to look around, or choose a game and name your own campaign."), "child",
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 700, "child", self, NULL), NULL);
}
