#include "app/party/mt-party-row.h"

#include <glib/gi18n.h>

#include "app/fight/mt-damage-popover.h"
#include "app/items/mt-counter-tile.h"
#include "app/party/mt-spend-popover.h"
#include "app/sheet/mt-gain-popover.h"
#include "app/widgets/mt-health-meter.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "workspace/views/mt-status.h"

#define HALF_WIDTH 250
#define POINTS_WIDTH 120
#define PIP_SIZE 10

struct _MtPartyRow
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int id;
  MtCharacter *shown;
  const MtGame *game;

  GtkWidget *name_button;
  GtkLabel *name_label;
  MtPips *pips;
  GtkLabel *count_label;
  GtkWidget *health_button;
  MtHealthMeter *meter;
  GtkWidget *spend_button;
  GtkWidget *gain_button;
  GtkLabel *status_label;
  GtkWidget *counters;
};

G_DEFINE_FINAL_TYPE (MtPartyRow, mt_party_row, GTK_TYPE_BOX)

static void
open_sheet (MtPartyRow *self)
{
  mt_window_state_select (self->window_state, self->id);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.party", NULL);
}

static void
offer_damage (MtPartyRow *self)
{
  mt_window_state_select (self->window_state, self->id);
  mt_popover_open (self->health_button, mt_damage_popover_new (self->window_state));
}

static void
offer_spends (MtPartyRow *self)
{
  mt_window_state_select (self->window_state, self->id);
  mt_popover_open (self->spend_button, mt_spend_popover_new (self->window_state));
}

static void
offer_gains (MtPartyRow *self)
{
  mt_window_state_select (self->window_state, self->id);
  mt_popover_open (self->gain_button, mt_gain_popover_new (self->window_state, NULL));
}

static void
name_button (GtkWidget *button, const char *pattern, const MtCharacter *character)
{
  g_autofree char *name = mt_text_fill (pattern, "name", character->name, NULL);

  mt_widget_name (button, name);
}

/* The tiles are used again, so that the focus stays as values change. */
static void
show_counters (MtPartyRow *self, const MtCampaign *campaign, const MtCharacter *character)
{
  GtkWidget *tile = gtk_widget_get_first_child (self->counters);

  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    {
      if (!counter->in_party)
        continue;
      if (tile == NULL)
        {
          tile = mt_counter_tile_new (self->window_state);
          gtk_widget_set_parent (tile, self->counters);
        }
      mt_counter_tile_show (MT_COUNTER_TILE (tile), campaign, character, counter);
      tile = gtk_widget_get_next_sibling (tile);
    }
  while (tile != NULL)
    {
      GtkWidget *unused = tile;

      tile = gtk_widget_get_next_sibling (tile);
      gtk_widget_unparent (unused);
    }
  gtk_widget_set_visible (self->counters, gtk_widget_get_first_child (self->counters) != NULL);
}

static void
show_character (MtPartyRow *self, const MtCampaign *campaign, const MtCharacter *character,
                gboolean animate)
{
  const MtPoints points =
      mt_points_get (campaign, character, g_ptr_array_index (campaign->game->pools, 0));
  g_autofree char *count = g_strdup_printf ("%d/%d", points.current, points.max);
  g_autofree char *spoken =
      mt_points_describe (points, g_ptr_array_index (campaign->game->pools, 0));
  g_autofree char *status = mt_status_describe (campaign, character);

  mt_label_set_text (self->name_label, character->name);
  mt_widget_set_class (self->name_label, "heading", !character->npc);
  mt_widget_set_tooltip (self->name_button, character->name);
  mt_label_set_text (self->count_label, count);
  mt_pips_show_points (self->pips, &points, animate);
  mt_widget_name (self->pips, spoken);
  mt_health_meter_show (self->meter, campaign, character);
  mt_label_show (self->status_label, status);
  show_counters (self, campaign, character);
  gtk_widget_set_visible (self->health_button, campaign->game->health.max != NULL);
  gtk_widget_set_visible (self->spend_button, campaign->game->spends->len > 0);
  gtk_widget_set_visible (self->gain_button, campaign->game->gains->len > 0);

  name_button (self->name_button, _ ("Sheet of {name}"), character);
  name_button (self->health_button, _ ("Damage or Heal {name}"), character);
  name_button (self->spend_button, _ ("Spend for {name}"), character);
  name_button (self->gain_button, _ ("Gain for {name}"), character);
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    mt_widget_name (gtk_widget_get_parent (GTK_WIDGET (self)), character->name);
}

static void
refresh (MtPartyRow *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character =
      campaign != NULL ? mt_campaign_get_character (campaign, self->id) : NULL;
  g_autoptr (MtCharacter) earlier = g_steal_pointer (&self->shown);

  if (character == NULL)
    return;

  if (character != earlier || campaign->game != self->game)
    show_character (self, campaign, character, earlier != NULL && earlier->id == character->id);
  self->shown = mt_character_ref (character);
  self->game = campaign->game;
  mt_widget_set_class (self, "chosen",
                       character == mt_window_state_get_character (self->window_state));
  mt_widget_set_class (self, "acting", character == mt_campaign_get_acting (campaign));
}

void
mt_party_row_set_character (MtPartyRow *self, int id)
{
  self->id = id;
  refresh (self);
}

static void
mt_party_row_finalize (GObject *object)
{
  g_clear_pointer (&MT_PARTY_ROW (object)->shown, mt_character_unref);
  G_OBJECT_CLASS (mt_party_row_parent_class)->finalize (object);
}

static void
mt_party_row_class_init (MtPartyRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_party_row_finalize;
}

/* Holds @child to @width, so that the rows line up in columns. */
static GtkWidget *
column_new (GtkWidget *child, int width)
{
  return g_object_new (ADW_TYPE_CLAMP, "child", child, "hexpand", FALSE, "width-request", width,
                       "maximum-size", width, "tightening-threshold", width, NULL);
}

static GtkWidget *
flat_button_new (gpointer child, GCallback clicked, MtPartyRow *self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE, "hexpand", TRUE, NULL);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

/* Built in code, because a template would be parsed again for each of many rows. */
static void
mt_party_row_init (MtPartyRow *self)
{
  GtkWidget *wrap = mt_wrap_box_new_columns (2, HALF_WIDTH);
  GtkWidget *who = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *points = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->name_label = GTK_LABEL (mt_label_new (NULL, NULL));
  self->name_button = flat_button_new (self->name_label, G_CALLBACK (open_sheet), self);
  self->pips = MT_PIPS (mt_pips_new (PIP_SIZE));
  self->count_label = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                    (const char *[]){ "caption", "numeric", NULL }, NULL);
  self->meter = mt_health_meter_new (PIP_SIZE);
  self->health_button = flat_button_new (self->meter, G_CALLBACK (offer_damage), self);
  self->spend_button = mt_compact_button_new (_ ("Spend"), G_CALLBACK (offer_spends), self);
  self->gain_button = mt_compact_button_new (_ ("Gain"), G_CALLBACK (offer_gains), self);
  self->status_label = GTK_LABEL (mt_wrapped_label_new (NULL, "status"));
  self->counters = mt_wrap_box_new ();

  gtk_widget_add_css_class (GTK_WIDGET (self->pips), "points");
  gtk_box_append (GTK_BOX (points), GTK_WIDGET (self->count_label));
  gtk_box_append (GTK_BOX (points), GTK_WIDGET (self->pips));
  gtk_box_append (GTK_BOX (who), self->name_button);
  gtk_box_append (GTK_BOX (who), column_new (points, POINTS_WIDTH));
  gtk_box_append (GTK_BOX (buttons), self->health_button);
  gtk_box_append (GTK_BOX (buttons), self->spend_button);
  gtk_box_append (GTK_BOX (buttons), self->gain_button);
  gtk_widget_set_parent (who, wrap);
  gtk_widget_set_parent (buttons, wrap);
  gtk_box_append (GTK_BOX (self), wrap);
  gtk_widget_add_css_class (self->counters, "items");
  gtk_box_append (GTK_BOX (self), self->counters);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->status_label));
}

GtkWidget *
mt_party_row_new (MtWindowState *window_state)
{
  MtPartyRow *self =
      g_object_new (MT_TYPE_PARTY_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
