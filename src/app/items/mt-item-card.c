#include "app/items/mt-item-card.h"

#include <glib/gi18n.h>

#include "app/items/mt-counter-tile.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/sheet/mt-roll-templates.h"
#include "roll/mt-extended-odds.h"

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
  GtkWidget *odds_label;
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

  /* Odds are worked out after the frame, one extended action at a time. */
  MtCampaign *odds_campaign; /* with the next, what they are for */
  int odds_character;
  guint next_odds; /* the place of a tile */
};

G_DEFINE_FINAL_TYPE (MtItemCard, mt_item_card, GTK_TYPE_BOX)

static GtkWidget *
name_label_new (const char *name)
{
  GtkWidget *label = mt_label_new (name, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), MAX_NAME_CHARS);
  return label;
}

/* Makes the button that rolls @roll_template, returned in @button, and a menu button for its other
 * actions. The first button's child is a box, which starts with @label. */
static GtkWidget *
roll_buttons_new (const MtRollTemplate *roll_template, const char *label, GtkWidget **button)
{
  g_autofree char *more_name =
      mt_text_fill (_ ("More for {name}"), "name", roll_template->name, NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *more = mt_icon_button_new ("pan-down-symbolic", more_name);
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_box_append (GTK_BOX (words), name_label_new (label));
  *button = g_object_new (GTK_TYPE_BUTTON, "child", words, "action-target",
                          g_variant_new_int32 (roll_template->id), NULL);
  mt_widget_name (*button, label);

  mt_menu_append (menu, _ ("Prepare Without Rolling"), "win.load-item",
                  g_variant_new_int32 (roll_template->id));
  mt_menu_append (menu, _ ("Edit…"), "win.edit-item", g_variant_new_int32 (roll_template->id));
  mt_menu_append (menu, _ ("Remove"), "win.remove-item", g_variant_new_int32 (roll_template->id));
  g_object_set (more, "has-frame", TRUE, "valign", GTK_ALIGN_FILL, NULL);
  mt_button_set_menu (more, menu);

  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), *button);
  gtk_box_append (GTK_BOX (box), more);
  return box;
}

static void
show_roll_button (const Tile *tile, const char *description, gboolean can_roll)
{
  mt_widget_describe (tile->button, description);
  mt_widget_set_tooltip (tile->button, description);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile->button), can_roll ? "win.roll-item" : NULL);
  gtk_widget_set_sensitive (tile->button, can_roll);
}

static void
show_saved_roll (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtSavedRoll *roll = mt_items_find (character->saved_rolls, tile->id);
  const gboolean is_ready = mt_saved_roll_is_ready (roll, character);
  g_autofree char *cost = mt_saved_roll_describe_cost (roll, character);
  g_autofree char *pool = mt_roll_template_describe (campaign, character, &roll->roll_template);
  g_autofree char *text = NULL;

  if (!is_ready)
    text = g_strdup_printf (_ ("“%s” is switched off."), roll->roll_template.name);
  else
    text = cost != NULL ? g_strdup_printf (_ ("%s, for %s"), pool, cost) : g_strdup (pool);
  /* Translators: beside a weapon that is switched off. */
  mt_label_show (GTK_LABEL (tile->label), is_ready ? cost : C_ ("gear", "off"));
  show_roll_button (tile, text, is_ready);
}

static void
add_saved_roll (MtItemCard *self, const MtSavedRoll *roll)
{
  Tile tile = { roll->roll_template.id, show_saved_roll, NULL, name_label_new (NULL) };

  gtk_widget_insert_before (
      roll_buttons_new (&roll->roll_template, roll->roll_template.name, &tile.button), self->wrap,
      self->add_button);
  gtk_widget_add_css_class (tile.label, "trait-caption");
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile.button))), tile.label);
  g_array_append_val (self->tiles, tile);
}

static void
show_counter (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_counter_tile_show (MT_COUNTER_TILE (tile->button), campaign, character,
                        mt_items_find (character->counters, tile->id));
}

static void
add_counter (MtItemCard *self, const MtCounter *counter)
{
  const Tile tile = { counter->id, show_counter, mt_counter_tile_new (self->window_state) };

  gtk_widget_insert_before (tile.button, self->wrap, self->add_button);
  g_array_append_val (self->tiles, tile);
}

static void
show_extended_action (const Tile *tile, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtExtendedAction *extended_action = mt_items_find (character->extended_actions, tile->id);
  g_autofree char *standing = mt_extended_action_describe (extended_action);
  g_autoptr (GString) text = g_string_new (standing);
  g_autofree char *pool =
      mt_roll_template_describe (campaign, character, &extended_action->roll_template);

  if (mt_extended_action_is_over (extended_action))
    mt_text_append_item (text, " · ",
                         mt_extended_action_is_done (extended_action) ? _ ("Finished")
                                                                      : _ ("Out of rolls"));
  show_roll_button (tile, pool, !mt_extended_action_is_over (extended_action));
  mt_label_set_text (GTK_LABEL (tile->label), text->str);
  if (mt_extended_action_is_over (extended_action))
    mt_label_show (GTK_LABEL (tile->odds_label), NULL);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (tile->bar),
                                 (double) extended_action->progress
                                     / MAX (extended_action->needed, 1));
}

static void
add_extended_action (MtItemCard *self, const MtExtendedAction *extended_action)
{
  GtkWidget *row = mt_wrap_box_new ();
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", TRUE, NULL);
  GtkWidget *name = name_label_new (extended_action->roll_template.name);
  Tile tile = { extended_action->roll_template.id,
                show_extended_action,
                NULL,
                mt_label_new (NULL, "trait-caption"),
                gtk_progress_bar_new (),
                mt_label_new (NULL, "trait-caption") };

  mt_widget_name (tile.bar, extended_action->roll_template.name);
  gtk_box_append (GTK_BOX (lines), name);
  gtk_box_append (GTK_BOX (lines), tile.bar);
  gtk_box_append (GTK_BOX (lines), tile.label);
  gtk_box_append (GTK_BOX (lines), tile.odds_label);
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
show_next_odds (gpointer data)
{
  MtItemCard *self = data;
  const MtCharacter *character =
      mt_campaign_get_character (self->odds_campaign, self->odds_character);

  while (self->next_odds < self->tiles->len)
    {
      const Tile *tile = &g_array_index (self->tiles, Tile, self->next_odds++);
      const MtExtendedAction *extended_action =
          mt_items_find (character->extended_actions, tile->id);
      g_autofree char *odds = NULL;

      if (extended_action == NULL || mt_extended_action_is_over (extended_action))
        continue;
      odds = mt_extended_odds_describe (self->odds_campaign, character, extended_action);
      mt_label_show (GTK_LABEL (tile->odds_label), odds);
      mt_widget_when_idle (self, show_next_odds);
      return;
    }
}

static void
queue_odds (MtItemCard *self, const MtCharacter *character)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);

  if (campaign == self->odds_campaign && character->id == self->odds_character)
    return;
  g_clear_pointer (&self->odds_campaign, mt_campaign_unref);
  self->odds_campaign = mt_campaign_ref (campaign);
  self->odds_character = character->id;
  self->next_odds = 0;
  if (character->extended_actions->len > 0)
    mt_widget_after_paint (self, show_next_odds);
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
  queue_odds (self, character);
}

static void
offer_kinds (GtkWidget *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Save a Roll…"), "win.save-roll");
  g_menu_append (menu, _ ("Add a _Counter…"), "win.add-counter");
  g_menu_append (menu, _ ("Begin an _Extended Action…"), "win.begin-extended");
  g_menu_append (menu, _ ("Add a Condition, Merit or _Gear…"), "win.give");
  mt_button_set_menu (button, menu);
}

static void
mt_item_card_finalize (GObject *object)
{
  MtItemCard *self = MT_ITEM_CARD (object);

  g_string_free (self->contents, TRUE);
  g_array_unref (self->tiles);
  g_clear_pointer (&self->odds_campaign, mt_campaign_unref);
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
  offer_kinds (self->add_button);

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
