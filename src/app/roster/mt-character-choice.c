#include "app/roster/mt-character-choice.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"

#define MAX_OFFERED 40

struct _MtCharacterChoice
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int chosen;
  GtkWidget *button;
  GtkLabel *name_label;
};

G_DEFINE_FINAL_TYPE (MtCharacterChoice, mt_character_choice, GTK_TYPE_BOX)

static guint changed_signal;

int
mt_character_choice_get (MtCharacterChoice *self)
{
  return self->chosen;
}

static void
choose (GtkWidget *widget, const char *action, GVariant *id)
{
  MtCharacterChoice *self = MT_CHARACTER_CHOICE (widget);
  const MtCharacter *character = mt_campaign_get_character (
      mt_window_state_get_campaign (self->window_state), g_variant_get_int32 (id));

  self->chosen = character != NULL ? character->id : MT_NOBODY;
  mt_label_set_text (self->name_label, character != NULL ? character->name : _ ("Nobody"));
  mt_widget_describe (self->button, gtk_label_get_text (self->name_label));
  g_signal_emit (self, changed_signal, 0);
}

static void
offer (MtCharacterChoice *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GPtrArray) visible =
      mt_visibility_list_characters (mt_window_state_get_visibility (self->window_state), campaign);
  g_autoptr (GMenu) menu = g_menu_new ();
  const gboolean offers_all = visible->len <= MAX_OFFERED && !mt_campaign_is_fighting (campaign);

  mt_characters_sort (visible);
  mt_menu_append (menu, _ ("Nobody"), "choice.choose", g_variant_new_int32 (MT_NOBODY));
  MT_EACH (const MtCharacter, character, visible)
    if (character->id == mt_window_state_get_selected (self->window_state)
        || mt_campaign_find_combatant (campaign, character->id, NULL)
        || (!character->archived && (offers_all || !character->npc)
            && g_menu_model_get_n_items (G_MENU_MODEL (menu)) <= MAX_OFFERED))
      mt_menu_append (menu, character->name, "choice.choose", g_variant_new_int32 (character->id));
  mt_popover_open (self->button, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static void
mt_character_choice_class_init (MtCharacterChoiceClass *klass)
{
  changed_signal = g_signal_new ("changed", MT_TYPE_CHARACTER_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "choice.choose", "i", choose);
}

static void
mt_character_choice_init (MtCharacterChoice *self)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  self->name_label = GTK_LABEL (mt_label_new (_ ("Nobody"), NULL));
  self->button = mt_compact_button_new (NULL, G_CALLBACK (offer), self);
  gtk_label_set_max_width_chars (self->name_label, 20);
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->name_label));
  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic", "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_button_set_child (GTK_BUTTON (self->button), words);
}

MtCharacterChoice *
mt_character_choice_new (MtWindowState *window_state, const char *label)
{
  MtCharacterChoice *self = g_object_new (MT_TYPE_CHARACTER_CHOICE, "spacing", 8, NULL);

  self->window_state = window_state;
  mt_widget_name (self->button, label);
  gtk_box_append (GTK_BOX (self), mt_label_new (label, NULL));
  gtk_box_append (GTK_BOX (self), self->button);
  return self;
}
