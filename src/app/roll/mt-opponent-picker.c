#include "app/roll/mt-opponent-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "workspace/window/mt-opponents.h"

/* In a longer roster the rest are found by searching. */
#define MAX_LISTED 30

struct _MtOpponentPicker
{
  GtkBox parent_instance;

  MtWindowState *window_state;

  GtkMenuButton *roller_button;
  GtkLabel *roller_label;
  GtkMenuButton *opponent_button;
  GtkLabel *opponent_label;
  GtkEditable *search_entry;
  GtkBox *opponent_box;
};

G_DEFINE_FINAL_TYPE (MtOpponentPicker, mt_opponent_picker, GTK_TYPE_BOX)

static void
choose_roller (GtkWidget *widget, const char *action, GVariant *nameless)
{
  mt_window_state_set_nameless_roller (MT_OPPONENT_PICKER (widget)->window_state,
                                       g_variant_get_boolean (nameless));
  gtk_widget_activate_action (widget, "win.type-pool", NULL);
}

static void
choose_opponent (GtkWidget *widget, const char *action, GVariant *id)
{
  MtOpponentPicker *self = MT_OPPONENT_PICKER (widget);

  gtk_menu_button_popdown (self->opponent_button);
  mt_window_state_get_draft (self->window_state)->opponent = g_variant_get_int32 (id);
  mt_window_state_touch_draft (self->window_state);
  gtk_widget_activate_action (widget, "win.leave-field", NULL);
}

static void
fill_roller_menu (GtkMenuButton *button, gpointer data)
{
  const MtCharacter *character =
      mt_window_state_get_character (MT_OPPONENT_PICKER (data)->window_state);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (character != NULL)
    mt_menu_append (menu, character->name, "opponent-picker.nameless",
                    g_variant_new_boolean (FALSE));
  mt_menu_append (menu, _ ("A Nameless Opponent"), "opponent-picker.nameless",
                  g_variant_new_boolean (TRUE));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
list_opponent (MtOpponentPicker *self, const char *name, int id)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", mt_label_new (name, NULL),
                                    "has-frame", FALSE, "action-target", g_variant_new_int32 (id),
                                    "action-name", "opponent-picker.against", NULL);

  mt_widget_name (button, name);
  gtk_box_append (self->opponent_box, button);
}

static void
list_opponents (MtOpponentPicker *self)
{
  const gboolean is_fighting =
      mt_campaign_is_fighting (mt_window_state_get_campaign (self->window_state));
  const char *search = gtk_editable_get_text (self->search_entry);
  g_autoptr (GPtrArray) matches = mt_window_state_list_opponents (self->window_state, search);

  g_ptr_array_set_size (matches, (int) MIN (matches->len, MAX_LISTED));

  mt_widget_remove_children (self->opponent_box);
  if (*search == '\0' && !is_fighting)
    list_opponent (self, _ ("Nobody"), MT_NOBODY);
  MT_EACH (const MtCharacter, character, matches)
    list_opponent (self, character->name, character->id);
  if (*search == '\0' && is_fighting)
    list_opponent (self, _ ("Nobody"), MT_NOBODY);
}

static void
start_choosing (MtOpponentPicker *self)
{
  gtk_editable_set_text (self->search_entry, "");
  list_opponents (self);
}

static void
take_first_match (MtOpponentPicker *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->opponent_box));

  if (first != NULL)
    g_signal_emit_by_name (first, "clicked");
}

static void
stop_choosing (MtOpponentPicker *self)
{
  gtk_menu_button_popdown (self->opponent_button);
}

void
mt_opponent_picker_choose_opponent (MtOpponentPicker *self)
{
  gtk_menu_button_popup (self->opponent_button);
}

static void
refresh (MtOpponentPicker *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRollDraft *draft = mt_window_state_get_draft (self->window_state);
  const MtCharacter *roller =
      draft->nameless ? NULL : mt_window_state_get_character (self->window_state);
  const MtCharacter *opponent =
      campaign != NULL ? mt_campaign_get_character (campaign, draft->opponent) : NULL;
  g_autofree char *against =
      opponent != NULL ? g_strdup_printf (_ ("vs. %s"), opponent->name) : g_strdup (_ ("Against…"));
  const gboolean is_out = opponent != NULL && mt_health_get (campaign, opponent).out;

  mt_label_set_text (self->roller_label, roller != NULL ? roller->name : _ ("Nameless"));
  mt_label_set_text (self->opponent_label, against);
  mt_widget_set_class (self->opponent_label, "accent", opponent != NULL && !is_out);
  mt_widget_set_class (self->opponent_label, "error", is_out);
  mt_label_strike (self->opponent_label, is_out);
  mt_widget_describe (self->roller_button, gtk_label_get_text (self->roller_label));
  mt_widget_describe (self->opponent_button, opponent != NULL ? opponent->name : _ ("Nobody"));
}

static void
mt_opponent_picker_class_init (MtOpponentPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "opponent-picker.nameless", "b", choose_roller);
  gtk_widget_class_install_action (widget_class, "opponent-picker.against", "i", choose_opponent);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roll/mt-opponent-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, roller_button);
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, roller_label);
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, opponent_button);
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, opponent_label);
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MtOpponentPicker, opponent_box);
  gtk_widget_class_bind_template_callback (widget_class, start_choosing);
  gtk_widget_class_bind_template_callback (widget_class, list_opponents);
  gtk_widget_class_bind_template_callback (widget_class, take_first_match);
  gtk_widget_class_bind_template_callback (widget_class, stop_choosing);
}

static void
mt_opponent_picker_init (MtOpponentPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->roller_button, fill_roller_menu, self, NULL);
}

GtkWidget *
mt_opponent_picker_new (MtWindowState *window_state)
{
  MtOpponentPicker *self = g_object_new (MT_TYPE_OPPONENT_PICKER, NULL);

  self->window_state = window_state;
  mt_window_state_watch_draft (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
