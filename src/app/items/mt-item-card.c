#include "app/items/mt-item-card.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-roll-templates.h"

#define MAX_NAME_CHARS 22

typedef struct _Tile Tile;

/* The widgets of one item. They are made once, so that the focus stays as values change. */
struct _Tile
{
  int id;
  void (*show) (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character);
  GtkWidget *button;
  GtkWidget *label;
  GtkWidget *bar;
};

struct _MtItemCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  GString *contents; /* the items that the tiles were made for */
  GArray *tiles;
  GtkWidget *wrap;
  GtkWidget *add_button;
  GtkLabel *add_label;
  GtkBox *extended_action_box;
};

G_DEFINE_FINAL_TYPE (MtItemCard, mt_item_card, GTK_TYPE_BOX)

static GtkWidget *
name_label_new (const char *name)
{
  GtkWidget *label = mt_label_new (name, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), MAX_NAME_CHARS);
  return label;
}

static GtkWidget *
linked_box_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "css-classes",
                       (const char *[]){ "linked", "horizontal", NULL }, "valign", GTK_ALIGN_CENTER,
                       NULL);
}

static void
pop_up_menu (GtkWidget *button, GMenuModel *menu)
{
  mt_popover_open (button, gtk_popover_menu_new_from_model (menu));
}

/* Takes ownership of @menu, which may already have entries. */
static void
give_menu (GtkWidget *button, GMenu *menu, const MtItem *item)
{
  mt_menu_append (menu, _ ("Edit…"), "win.edit-item", g_variant_new_int32 (item->id));
  mt_menu_append (menu, _ ("Remove"), "win.remove-item", g_variant_new_int32 (item->id));
  g_object_set_data_full (G_OBJECT (button), "mt-menu", menu, g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (pop_up_menu), menu);
}

static GtkWidget *
icon_button_new (const char *icon, const char *name_pattern, const MtItem *item)
{
  g_autofree char *name = mt_text_fill (name_pattern, "name", item->name, NULL);
  GtkWidget *button = mt_icon_button_new (icon, name);

  g_object_set (button, "has-frame", TRUE, "valign", GTK_ALIGN_FILL, NULL);
  return button;
}

/* Makes the button that rolls @roll_template, returned in @button, and a menu button for its other
 * actions. */
static GtkWidget *
roll_buttons_new (const MtRollTemplate *roll_template, const char *label, GtkWidget **button)
{
  GtkWidget *box = linked_box_new ();
  GtkWidget *more =
      icon_button_new ("pan-down-symbolic", _ ("More for {name}"), (const MtItem *) roll_template);
  GMenu *menu = g_menu_new ();

  *button =
      g_object_new (GTK_TYPE_BUTTON, "child", name_label_new (label), "action-target",
                    g_variant_new_int32 (roll_template->id), "action-name", "win.roll-item", NULL);
  mt_widget_name (*button, label);
  mt_menu_append (menu, _ ("Prepare Without Rolling"), "win.load-item",
                  g_variant_new_int32 (roll_template->id));
  give_menu (more, menu, (const MtItem *) roll_template);
  gtk_box_append (GTK_BOX (box), *button);
  gtk_box_append (GTK_BOX (box), more);
  return box;
}

static void
show_roll_template (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character,
                    const MtRollTemplate *roll_template)
{
  g_autofree char *text = mt_roll_template_describe (campaign, character, roll_template);

  mt_widget_describe (tile->button, text);
  mt_widget_set_tooltip (tile->button, text);
}

static void
show_saved_roll (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  show_roll_template (tile, campaign, character, mt_items_find (character->saved_rolls, tile->id));
}

static void
add_saved_roll (MtItemCard *self, const MtSavedRoll *roll)
{
  Tile tile = { roll->roll_template.id, show_saved_roll };

  gtk_widget_insert_before (
      roll_buttons_new (&roll->roll_template, roll->roll_template.name, &tile.button), self->wrap,
      self->add_button);
  g_array_append_val (self->tiles, tile);
}

static void
show_counter (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtCounter *counter = mt_items_find (character->counters, tile->id);
  const int value = mt_counter_get_value (campaign, character, counter);
  const int max = mt_counter_get_max (campaign, character, counter);
  g_autofree char *text = g_strdup_printf ("%d/%d", value, max);
  g_autofree char *spoken = g_strdup_printf (_ ("%s %d of %d"), counter->name, value, max);

  gtk_label_set_text (GTK_LABEL (tile->label), text);
  mt_widget_name (tile->button, spoken);
}

static GtkWidget *
step_button_new (const MtCounter *counter, int step)
{
  GtkWidget *button = step < 0 ? icon_button_new ("list-remove-symbolic", _ ("One Less of {name}"),
                                                  (const MtItem *) counter)
                               : icon_button_new ("list-add-symbolic", _ ("One More of {name}"),
                                                  (const MtItem *) counter);

  g_object_set (button, "action-target", g_variant_new ("(ii)", counter->id, step), "action-name",
                "win.count", NULL);
  return button;
}

static void
add_counter (MtItemCard *self, const MtCounter *counter)
{
  GtkWidget *box = linked_box_new ();
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GMenu *menu = g_menu_new ();
  const Tile tile = { counter->id, show_counter,
                      g_object_new (GTK_TYPE_BUTTON, "child", words, NULL), gtk_label_new (NULL) };

  gtk_widget_add_css_class (tile.button, "counter");
  gtk_widget_add_css_class (tile.label, "trait-bonus");
  gtk_box_append (GTK_BOX (words), name_label_new (counter->name));
  gtk_box_append (GTK_BOX (words), tile.label);
  mt_menu_append (menu, _ ("Refill"), "win.count",
                  g_variant_new ("(ii)", counter->id, MT_MAX_TRAIT_VALUE));
  give_menu (tile.button, menu, (const MtItem *) counter);

  gtk_box_append (GTK_BOX (box), tile.button);
  gtk_box_append (GTK_BOX (box), step_button_new (counter, -1));
  gtk_box_append (GTK_BOX (box), step_button_new (counter, 1));
  gtk_widget_insert_before (box, self->wrap, self->add_button);
  g_array_append_val (self->tiles, tile);
}

static void
show_extended_action (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtExtendedAction *extended_action = mt_items_find (character->extended_actions, tile->id);
  g_autofree char *standing = mt_extended_action_describe (extended_action);
  g_autoptr (GString) text = g_string_new (standing);

  if (mt_extended_action_is_over (extended_action))
    mt_text_append_item (text, " · ",
                         mt_extended_action_is_done (extended_action) ? _ ("Finished")
                                                                      : _ ("Out of rolls"));
  show_roll_template (tile, campaign, character, &extended_action->roll_template);
  gtk_label_set_text (GTK_LABEL (tile->label), text->str);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (tile->bar),
                                 (double) extended_action->progress
                                     / MAX (extended_action->needed, 1));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile->button),
                                  mt_extended_action_is_over (extended_action) ? NULL
                                                                               : "win.roll-item");
  gtk_widget_set_sensitive (tile->button, !mt_extended_action_is_over (extended_action));
}

static void
add_extended_action (MtItemCard *self, const MtExtendedAction *extended_action)
{
  GtkWidget *row = mt_wrap_box_new ();
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", TRUE, NULL);
  GtkWidget *name = name_label_new (extended_action->roll_template.name);
  Tile tile = { extended_action->roll_template.id, show_extended_action, NULL,
                mt_label_new (NULL, "trait-caption"), gtk_progress_bar_new () };

  mt_widget_name (tile.bar, extended_action->roll_template.name);
  gtk_box_append (GTK_BOX (lines), name);
  gtk_box_append (GTK_BOX (lines), tile.bar);
  gtk_box_append (GTK_BOX (lines), tile.label);
  gtk_widget_set_parent (
      roll_buttons_new (&extended_action->roll_template, _ ("Next Stage"), &tile.button), row);
  gtk_widget_set_parent (lines, row);
  gtk_box_append (self->extended_action_box, row);
  g_array_append_val (self->tiles, tile);
}

static void
build_tiles (MtItemCard *self, const MtCharacter *character)
{
  g_array_set_size (self->tiles, 0);
  mt_widget_remove_children (self->extended_action_box);
  while (gtk_widget_get_first_child (self->wrap) != self->add_button)
    gtk_widget_unparent (gtk_widget_get_first_child (self->wrap));

  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    add_saved_roll (self, roll);
  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    add_counter (self, counter);
  mt_label_show (self->add_label,
                 self->tiles->len == 0 ? _ ("Saved roll, counter or extended action") : _ ("New"));
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    add_extended_action (self, extended_action);
  gtk_widget_set_visible (GTK_WIDGET (self->extended_action_box),
                          character->extended_actions->len > 0);
}

static void
list_items (GString *contents, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    {
      const MtItem *item = mt_items_get (items, i);

      g_string_append_printf (contents, "%d %s\n", item->id, item->name);
    }
  g_string_append_c (contents, '\n');
}

static void
refresh (MtItemCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  g_autoptr (GString) contents = g_string_new (NULL);

  if (character == NULL)
    return;

  list_items (contents, character->saved_rolls);
  list_items (contents, character->counters);
  list_items (contents, character->extended_actions);
  if (!g_string_equal (contents, self->contents))
    build_tiles (self, character);
  g_string_assign (self->contents, contents->str);
  MT_EACH_IN_ARRAY (const Tile, tile, self->tiles)
    tile->show (tile, mt_window_state_get_campaign (self->window_state), character);
}

static void
offer_kinds (GtkWidget *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Save a Roll…"), "win.save-roll");
  g_menu_append (menu, _ ("Add a _Counter…"), "win.add-counter");
  g_menu_append (menu, _ ("Begin an _Extended Action…"), "win.begin-extended");
  pop_up_menu (button, G_MENU_MODEL (menu));
}

static void
mt_item_card_finalize (GObject *object)
{
  MtItemCard *self = MT_ITEM_CARD (object);

  g_string_free (self->contents, TRUE);
  g_array_unref (self->tiles);
  G_OBJECT_CLASS (mt_item_card_parent_class)->finalize (object);
}

static void
mt_item_card_class_init (MtItemCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_item_card_finalize;
}

static void
mt_item_card_init (MtItemCard *self)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->contents = g_string_new (NULL);
  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  self->wrap = mt_wrap_box_new ();
  self->extended_action_box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->add_label = GTK_LABEL (mt_wrapped_label_new (NULL, "dim-label"));
  self->add_button = g_object_new (GTK_TYPE_BUTTON, "child", words, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->add_label));
  mt_widget_name (self->add_button, _ ("Saved roll, counter or extended action"));
  mt_widget_set_tooltip (self->add_button, _ ("Saved roll, counter or extended action"));
  g_signal_connect (self->add_button, "clicked", G_CALLBACK (offer_kinds), NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "items");
  gtk_widget_set_parent (self->add_button, self->wrap);
  gtk_box_append (GTK_BOX (self), self->wrap);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->extended_action_box));
}

GtkWidget *
mt_item_card_new (MtWindowState *window_state)
{
  MtItemCard *self =
      g_object_new (MT_TYPE_ITEM_CARD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
