#include "app/players/mt-players-dice.h"

#include <glib/gi18n.h>

#include "app/tray/mt-dice-tray.h"
#include "app/widgets/mt-magnifier.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/mt-roll-group.h"
#include "workspace/views/mt-players-screen.h"
#include "workspace/window/mt-window-state-players.h"

#define WORDS_WIDTH 380
#define TRAY_ROWS 3

struct _MtPlayersDice
{
  GtkGrid parent_instance;

  MtWindowState *window_state;
  MtCampaign *shown; /* as it was when its roll was the latest; or NULL */

  MtDiceTray *tray;
  GtkWidget *words;
};

G_DEFINE_FINAL_TYPE (MtPlayersDice, mt_players_dice, GTK_TYPE_GRID)

static GPtrArray *
list_rolls (const MtCampaign *campaign)
{
  GPtrArray *rolls = mt_roll_group_list (campaign);

  if (rolls->len == 0 && campaign->roll != NULL)
    g_ptr_array_add (rolls, mt_roll_ref (campaign->roll));
  return rolls;
}

static gboolean
has_visible_roll (const MtCampaign *campaign, const MtVisibility *visibility)
{
  g_autoptr (GPtrArray) rolls = list_rolls (campaign);

  MT_EACH (const MtRoll, roll, rolls)
    if (mt_visibility_shows_dice (visibility, campaign, roll))
      return TRUE;
  return FALSE;
}

/* A roll that the players may not see leaves the one before in place, so that they do not even
 * learn of it. That one must not have been undone. */
static gboolean
keeps_earlier_roll (const MtCampaign *earlier, const MtCampaign *campaign)
{
  return earlier != NULL && earlier->id == campaign->id && earlier->game == campaign->game
         && campaign->roll != NULL && campaign->roll->stamp > earlier->roll->stamp;
}

static GtkWidget *
centered_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = mt_wrapped_label_new (text, css_class);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  return label;
}

/* Each roll of a group takes one line. */
static void
append_words (MtPlayersDice *self, const MtScreenRoll *words, gboolean is_of_group)
{
  GtkWidget *box =
      gtk_box_new (is_of_group ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *who =
      is_of_group ? mt_label_new (words->who, NULL) : centered_label_new (words->who, NULL);
  GtkWidget *result = centered_label_new (words->result, is_of_group ? "heading" : "title-1");

  gtk_widget_set_hexpand (who, TRUE);
  mt_widget_set_class (box, "member", is_of_group);
  mt_widget_set_class (result, "special", words->is_triumph);
  mt_widget_set_class (result, "error", words->is_fumble);
  gtk_box_append (GTK_BOX (box), who);
  gtk_box_append (GTK_BOX (box), result);
  if (*words->aside != '\0' && !is_of_group)
    gtk_box_append (GTK_BOX (box), centered_label_new (words->aside, "heading"));
  gtk_box_append (GTK_BOX (self->words), box);
}

/* The results of a group take the place of the tray. */
static void
show_words (MtPlayersDice *self, const MtCampaign *campaign, const MtVisibility *visibility)
{
  const gboolean is_group = self->shown != NULL && mt_roll_group_exists (self->shown);
  g_autoptr (GPtrArray) rolls = self->shown != NULL ? list_rolls (self->shown) : g_ptr_array_new ();

  mt_widget_remove_children (self->words);
  MT_EACH (const MtRoll, roll, rolls)
    {
      g_autoptr (MtScreenRoll) words = mt_screen_roll_new (campaign, visibility, roll);

      if (words != NULL)
        append_words (self, words, is_group);
    }
  if (self->shown == NULL)
    gtk_box_append (GTK_BOX (self->words),
                    centered_label_new (_ ("The dice land here."), "dim-label"));
  gtk_widget_set_visible (GTK_WIDGET (self->tray), !is_group);
}

static void
reveal (MtPlayersDice *self)
{
  gtk_widget_set_opacity (self->words, mt_dice_tray_is_playing (self->tray) ? 0 : 1);
}

static const MtRoll *
get_single_roll (const MtCampaign *campaign)
{
  return campaign != NULL && !mt_roll_group_exists (campaign) ? campaign->roll : NULL;
}

static void
refresh (MtPlayersDice *self, const MtChange *change)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtVisibility *visibility = mt_window_state_get_screen_visibility (self->window_state);
  g_autoptr (MtCampaign) earlier = g_steal_pointer (&self->shown);
  const MtRoll *before = get_single_roll (earlier);
  const MtRoll *roll = NULL;

  if (campaign == NULL)
    return;
  if (has_visible_roll (campaign, visibility))
    self->shown = mt_campaign_ref (campaign);
  else if (keeps_earlier_roll (earlier, campaign)
           && (before == NULL || mt_visibility_shows_dice (visibility, campaign, before)))
    self->shown = mt_campaign_ref (earlier);

  roll = get_single_roll (self->shown);
  if (earlier == NULL || earlier->game != campaign->game)
    mt_dice_tray_set_game (self->tray, campaign->game);
  if (roll != NULL && roll == campaign->roll && change != NULL
      && change->first_new_die != MT_NO_NEW_DICE)
    mt_dice_tray_play (self->tray, roll->throw, change->first_new_die);
  else if (roll != before)
    mt_dice_tray_show (self->tray, roll != NULL ? roll->throw : NULL);
  show_words (self, campaign, visibility);
  reveal (self);
}

static void
mt_players_dice_finalize (GObject *object)
{
  g_clear_pointer (&MT_PLAYERS_DICE (object)->shown, mt_campaign_unref);
  G_OBJECT_CLASS (mt_players_dice_parent_class)->finalize (object);
}

static void
mt_players_dice_class_init (MtPlayersDiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_players_dice_finalize;
}

static void
mt_players_dice_init (MtPlayersDice *self)
{
  self->tray = g_object_new (MT_TYPE_DICE_TRAY, NULL);
  self->words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, "spacing", 3, NULL);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->tray), 0, 0, 1, TRAY_ROWS);
  gtk_grid_attach (GTK_GRID (self), mt_magnifier_new (self->words, WORDS_WIDTH), 0, TRAY_ROWS, 1,
                   1);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tray");
  g_signal_connect_object (self->tray, "landed", G_CALLBACK (reveal), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mt_players_dice_new (MtWindowState *window_state)
{
  MtPlayersDice *self = g_object_new (MT_TYPE_PLAYERS_DICE, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
