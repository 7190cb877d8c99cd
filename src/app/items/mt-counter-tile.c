#include "app/items/mt-counter-tile.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-counters.h"

#define MAX_NAME_CHARS 22
#define ERROR_CHARS 24

struct _MtCounterTile
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int character;
  int counter;
  gboolean has_max;

  GtkWidget *button;
  GtkLabel *name_label;
  GtkLabel *value_label;
  GtkWidget *less_button;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (MtCounterTile, mt_counter_tile, GTK_TYPE_BOX)

static void
take_step (MtCounterTile *self, GtkWidget *button)
{
  mt_window_state_select (self->window_state, self->character);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.count", "(ii)", self->counter,
                              button == self->less_button ? -1 : 1);
}

static void
take_typed_value (MtCounterTile *self, GtkWidget *entry)
{
  g_autoptr (GtkWidget) popover = g_object_ref (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER));
  MtChange *change = mt_window_state_begin (self->window_state);
  g_autoptr (GError) error = NULL;

  mt_command_type_counter (change, self->character, self->counter,
                           gtk_editable_get_text (GTK_EDITABLE (entry)));
  if (mt_window_state_commit (self->window_state, change, &error))
    gtk_popover_popdown (GTK_POPOVER (popover));
  else
    mt_widget_show_error (GTK_LABEL (gtk_widget_get_next_sibling (entry)), entry, error);
}

static GtkWidget *
value_field_new (MtCounterTile *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "margin-bottom", 6, NULL);
  /* Translators: what can be typed for a counter: a value, or a step up or down. */
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("7, +2 or −3"), NULL);
  GtkWidget *error_label = mt_error_label_new ();

  mt_widget_name (entry, _ ("Value"));
  gtk_label_set_max_width_chars (GTK_LABEL (error_label), ERROR_CHARS);
  g_signal_connect_object (entry, "activate", G_CALLBACK (take_typed_value), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), error_label);
  return box;
}

static void
open_menu (MtCounterTile *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuItem) slot = g_menu_item_new (NULL, NULL);
  GtkWidget *field = value_field_new (self);
  GtkWidget *popover = NULL;

  mt_window_state_select (self->window_state, self->character);
  g_menu_item_set_attribute (slot, "custom", "s", "value");
  g_menu_append_item (menu, slot);
  if (self->has_max)
    mt_menu_append (menu, _ ("Refill"), "win.count",
                    g_variant_new ("(ii)", self->counter, MT_MAX_TRAIT_VALUE));
  mt_menu_append (menu, _ ("Edit…"), "win.edit-item", g_variant_new_int32 (self->counter));
  mt_menu_append (menu, _ ("Remove"), "win.remove-item", g_variant_new_int32 (self->counter));

  popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (popover), field, "value");
  mt_popover_open (self->button, popover);
  gtk_widget_grab_focus (gtk_widget_get_first_child (field));
}

static void
name_step_button (GtkWidget *button, const char *pattern, const MtCounter *counter)
{
  g_autofree char *name = mt_text_fill (pattern, "name", counter->name, NULL);

  mt_widget_name (button, name);
  mt_widget_set_tooltip (button, name);
}

void
mt_counter_tile_show (MtCounterTile *self, const MtCampaign *campaign, const MtCharacter *character,
                      const MtCounter *counter)
{
  g_autofree char *spoken = mt_counter_describe (campaign, character, counter);
  g_autoptr (GString) value = g_string_new (NULL);

  self->character = character->id;
  self->counter = counter->id;
  self->has_max = mt_counter_has_max (counter);
  g_string_printf (value, "%d", mt_counter_get_value (campaign, character, counter));
  if (self->has_max)
    g_string_append_printf (value, "/%d", mt_counter_get_max (campaign, character, counter));

  mt_label_set_text (self->name_label, counter->name);
  mt_label_set_text (self->value_label, value->str);
  mt_widget_name (self->button, spoken);
  name_step_button (self->less_button, _ ("One Less of {name}"), counter);
  name_step_button (self->more_button, _ ("One More of {name}"), counter);
}

static GtkWidget *
add_step_button (MtCounterTile *self, const char *icon)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (take_step), self);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
mt_counter_tile_class_init (MtCounterTileClass *klass)
{
}

static void
mt_counter_tile_init (MtCounterTile *self)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->name_label = GTK_LABEL (mt_label_new (NULL, NULL));
  self->value_label = GTK_LABEL (gtk_label_new (NULL));
  gtk_label_set_max_width_chars (self->name_label, MAX_NAME_CHARS);
  gtk_widget_add_css_class (GTK_WIDGET (self->value_label), "trait-bonus");
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->name_label));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->value_label));

  self->button = g_object_new (GTK_TYPE_BUTTON, "child", words, NULL);
  gtk_widget_add_css_class (self->button, "counter");
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (open_menu), self);
  gtk_box_append (GTK_BOX (self), self->button);
  self->less_button = add_step_button (self, "list-remove-symbolic");
  self->more_button = add_step_button (self, "list-add-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
}

GtkWidget *
mt_counter_tile_new (MtWindowState *window_state)
{
  MtCounterTile *self = g_object_new (MT_TYPE_COUNTER_TILE, "valign", GTK_ALIGN_CENTER, NULL);

  self->window_state = window_state;
  return GTK_WIDGET (self);
}
