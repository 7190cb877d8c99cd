#include "workspace/window/mt-window-state-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-dice-pool.h"
#include "roll/mt-contest.h"
#include "workspace/views/mt-roster.h"

G_DEFINE_FINAL_TYPE (MtWindowState, mt_window_state, G_TYPE_OBJECT)

enum
{
  SCOPE_ENDING,
  IS_SELECTION_IN_USE,
  CHANGED,
  DRAFT_CHANGED,
  FLUSH,
  NOTICE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_hidden (MtWindowState *self, int id)
{
  return !mt_visibility_shows_character_id (mt_window_state_get_visibility (self), self->campaign,
                                            id);
}

void
mt_window_state_touch_draft (MtWindowState *self)
{
  if (self->campaign != NULL)
    {
      g_autofree char *pool = mt_dice_pool_reformat_ids (
          self->campaign, mt_window_state_get_character (self), self->draft->pool);

      mt_window_state_remember (self, "pool", pool);
      mt_roll_draft_tidy (self->draft, self->campaign, mt_window_state_get_character (self));
    }
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

/* The caller must call mt_window_state_emit_changed() afterwards. */
static void
end_scope (MtWindowState *self, MtScope scope)
{
  self->is_leaving_scope = TRUE;
  g_signal_emit (self, signals[SCOPE_ENDING], 0, scope);
}

void
mt_window_state_emit_changed (MtWindowState *self, const MtChange *change)
{
  if (self->campaign != NULL)
    mt_roll_draft_tidy (self->draft, self->campaign, mt_window_state_get_character (self));
  g_signal_emit (self, signals[CHANGED], 0, change);
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
  self->is_leaving_scope = FALSE;
}

static gboolean
is_blank (const MtRollDraft *draft)
{
  return *draft->pool == '\0' && draft->opponent == MT_NOBODY;
}

/* The draft of the NPC who was last selected with a pool in this fight, or NULL. */
static const MtRollDraft *
find_last_npc_draft (MtWindowState *self)
{
  g_autofree char *id = mt_window_state_recall (self, "last-npc");

  return id != NULL ? g_hash_table_lookup (self->combatant_drafts,
                                           GINT_TO_POINTER ((int) g_ascii_strtoll (id, NULL, 10)))
                    : NULL;
}

/* The draft came from another's saved roll. One who lacks that roll attacks with their own. */
static void
take_own_attack (MtWindowState *self, const MtCharacter *next)
{
  if (self->draft->saved_roll == 0
      || mt_items_find (next->saved_rolls, self->draft->saved_roll) != NULL)
    return;
  self->draft->saved_roll = 0;
  MT_EACH_IN_ARRAY (const MtSavedRoll, saved, next->saved_rolls)
    if (saved->forcing == MT_FORCES_NO_SAVE && mt_saved_roll_is_ready (saved, next)
        && (*saved->damage != '\0' || saved->wound != NULL || next->throwaway))
      {
        mt_roll_draft_load (self->draft, self->campaign, next, &saved->roll_template);
        return;
      }
}

/* NPCs often attack alike, so an NPC without a draft copies the attack of the NPC before. */
static void
swap_drafts (MtWindowState *self, const MtCharacter *next)
{
  const MtCharacter *last = mt_window_state_get_character (self);
  g_autofree char *last_id = g_strdup_printf ("%d", self->selected);
  const MtRollDraft *attack = NULL;
  gpointer draft = NULL;

  if (last != NULL && last->npc && *self->draft->pool != '\0')
    mt_window_state_remember (self, "last-npc", last_id);
  g_hash_table_steal_extended (self->combatant_drafts, GINT_TO_POINTER (next->id), NULL, &draft);
  g_hash_table_insert (self->combatant_drafts, GINT_TO_POINTER (self->selected), self->draft);
  self->draft = draft != NULL ? draft : mt_roll_draft_new ();

  attack = next->npc && is_blank (self->draft) ? find_last_npc_draft (self) : NULL;
  if (attack == NULL)
    return;
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_copy_attack (attack, self->campaign->game);
  take_own_attack (self, next);
}

static void
answer_open_challenge (MtWindowState *self)
{
  const MtRoll *challenge = mt_contest_get_challenge (self->campaign, self->selected);

  if (challenge != NULL)
    mt_roll_draft_answer (self->draft, challenge);
}

static void
set_selected (MtWindowState *self, int id)
{
  const MtCharacter *next = mt_campaign_get_character (self->campaign, id);
  g_autofree char *text = g_strdup_printf ("%d", id);

  if (id == self->selected)
    return;

  end_scope (self, MT_SCOPE_CHARACTER);
  if (next != NULL && mt_campaign_is_fighting (self->campaign))
    swap_drafts (self, next);
  else
    mt_roll_draft_change_roller (self->draft);
  self->selected = id;
  g_array_set_size (self->also_selected, 0);
  self->hidden_selected = MT_NOBODY;
  if (self->draft->nameless)
    mt_roll_draft_change_roller (self->draft);
  mt_roll_draft_clear_spends (self->draft);
  answer_open_challenge (self);
  mt_window_state_remember (self, "selected", text);
}

/* The character outside the archive who joined last before @id, or else the first. */
static int
find_neighbour (MtWindowState *self, int id)
{
  int found = MT_NOBODY;

  MT_EACH (const MtCharacter, character, self->campaign->characters)
    if (!character->archived && !is_hidden (self, character->id)
        && (found == MT_NOBODY || character->id < id))
      found = character->id;
  return found;
}

static void
reset_for_campaign (MtWindowState *self)
{
  g_autofree char *selected = mt_window_state_recall (self, "selected");
  g_autofree char *pool = mt_window_state_recall (self, "pool");
  g_autofree char *players_view = mt_window_state_recall (self, "discreet");
  g_autofree char *words = NULL;

  self->selected = selected != NULL ? (int) g_ascii_strtoll (selected, NULL, 10) : MT_NOBODY;
  self->editing = FALSE;
  self->players_view = g_strcmp0 (players_view, "on") == 0;
  self->hidden_selected = MT_NOBODY;
  mt_window_state_recall_secrets (self);
  g_hash_table_remove_all (self->hidden_drafts);
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_new ();
  if (pool != NULL)
    words = mt_dice_pool_reformat (self->campaign, mt_window_state_get_character (self), pool);
  mt_roll_draft_set_pool (self->draft, words != NULL ? words : "");
  mt_roll_draft_mark_rolled (self->draft);
  g_hash_table_remove_all (self->combatant_drafts);
  if (self->campaign != NULL && mt_campaign_is_fighting (self->campaign))
    mt_window_state_recall_drafts (self);
  if (self->campaign != NULL)
    answer_open_challenge (self);
}

static void
hide_opponent (MtWindowState *self)
{
  if (!is_hidden (self, self->draft->opponent))
    return;
  g_hash_table_insert (self->hidden_drafts, GINT_TO_POINTER (self->selected),
                       mt_roll_draft_copy (self->draft));
  self->draft->opponent = MT_NOBODY;
}

/* Restores the opponent that the players' view removed, unless the draft has been changed since. */
static gboolean
bring_back_draft (gpointer id, gpointer hidden, gpointer data)
{
  MtWindowState *self = data;
  MtRollDraft *earlier = hidden;
  MtRollDraft *draft = GPOINTER_TO_INT (id) == self->selected
                           ? self->draft
                           : g_hash_table_lookup (self->combatant_drafts, id);

  if (draft == NULL || draft->opponent != MT_NOBODY || !g_str_equal (draft->pool, earlier->pool))
    return TRUE;
  draft->opponent = earlier->opponent;
  draft->opposing_trait = earlier->opposing_trait;
  draft->contested = earlier->contested;
  MT_EACH (const char, option, earlier->options)
    {
      const MtRollOption *known = mt_named_find (self->campaign->game->dice.options, option);

      if (known != NULL && known->needs_opponent)
        mt_roll_draft_set_option (draft, self->campaign->game, known, TRUE);
    }
  return TRUE;
}

static void
bring_back_hidden (MtWindowState *self)
{
  g_hash_table_foreach_remove (self->hidden_drafts, bring_back_draft, self);
  if (self->hidden_selected != MT_NOBODY)
    set_selected (self, self->hidden_selected);
}

/* Selects the combatant who has just started to act, if any, and otherwise makes sure that the
 * selected character exists and is visible. */
static void
settle_selection (MtWindowState *self, const MtCampaign *earlier)
{
  const MtCharacter *acting = mt_campaign_get_acting (self->campaign);
  const MtCharacter *was_acting = mt_campaign_get_acting (earlier);
  const gboolean is_newly_up =
      acting != NULL && (was_acting == NULL || was_acting->id != acting->id);
  const int wanted = is_newly_up ? acting->id : self->selected;

  if (is_newly_up && !is_hidden (self, wanted))
    {
      set_selected (self, wanted);
      self->hidden_selected = MT_NOBODY;
    }
  if (mt_window_state_get_character (self) == NULL || is_hidden (self, self->selected))
    {
      set_selected (self, find_neighbour (self, self->selected));
      self->editing = FALSE;
    }
  if (is_hidden (self, wanted))
    self->hidden_selected = wanted;
  hide_opponent (self);
}

/* Another game ends Edit and clears the drafts. Other house rules do not, since Edit changes some.
 */
static void
reset_for_game (MtWindowState *self, const MtGame *earlier)
{
  if (earlier->id == self->campaign->game->id)
    return;
  self->editing = FALSE;
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_new ();
  g_hash_table_remove_all (self->combatant_drafts);
  mt_window_state_remember (self, "pool", "");
}

static gboolean
is_selection_in_use (MtWindowState *self)
{
  gboolean is_in_use = FALSE;

  g_signal_emit (self, signals[IS_SELECTION_IN_USE], 0, &is_in_use);
  return is_in_use || self->editing;
}

static void
follow_workspace (MtWindowState *self, const MtChange *change)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (self->workspace);
  g_autoptr (MtCampaign) earlier = self->campaign;
  const gboolean is_another = earlier == NULL || campaign == NULL || earlier->id != campaign->id;

  if (is_another)
    end_scope (self, MT_SCOPE_CAMPAIGN);
  else if (earlier->game != campaign->game)
    end_scope (self, MT_SCOPE_GAME);
  else if (self->selected != MT_NOBODY
           && mt_campaign_get_character (campaign, self->selected) == NULL)
    end_scope (self, MT_SCOPE_CHARACTER);
  if (is_another)
    mt_window_state_store_memories (self);
  self->campaign = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
  if (is_another)
    reset_for_campaign (self);
  else if (earlier->game != campaign->game)
    reset_for_game (self, earlier->game);

  if (campaign != NULL && !mt_campaign_is_fighting (campaign))
    g_hash_table_remove_all (self->combatant_drafts);
  /* Another process's next turn must not take away the character that the user is working on. */
  if (campaign != NULL)
    settle_selection (self, is_another || (change == NULL && is_selection_in_use (self)) ? campaign
                                                                                         : earlier);
  /* An undo may have opened a contest again. */
  if (!is_another && campaign->roll != NULL && earlier->roll != NULL
      && (campaign->roll->stamp != earlier->roll->stamp
          || campaign->roll->contest != earlier->roll->contest))
    answer_open_challenge (self);
  mt_roster_update (self->roster, mt_window_state_get_visibility (self), earlier, campaign);
  mt_window_state_emit_changed (self, change);
}

static void
mt_window_state_finalize (GObject *object)
{
  MtWindowState *self = MT_WINDOW_STATE (object);

  mt_window_state_store_memories (self);
  g_object_unref (self->workspace);
  g_clear_pointer (&self->campaign, mt_campaign_unref);
  g_object_unref (self->roster);
  g_array_unref (self->also_selected);
  mt_roll_draft_free (self->draft);
  g_hash_table_unref (self->combatant_drafts);
  g_hash_table_unref (self->hidden_drafts);
  g_hash_table_unref (self->pending);
  G_OBJECT_CLASS (mt_window_state_parent_class)->finalize (object);
}

static void
mt_window_state_class_init (MtWindowStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_window_state_finalize;

  signals[SCOPE_ENDING] = g_signal_new ("scope-ending", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[IS_SELECTION_IN_USE] =
      g_signal_new ("is-selection-in-use", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_BOOLEAN, 0);
  signals[CHANGED] = g_signal_new ("changed", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DRAFT_CHANGED] = g_signal_new ("draft-changed", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FLUSH] = g_signal_new ("flush", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[NOTICE] =
      g_signal_new ("notice", MT_TYPE_WINDOW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
}

static void
mt_window_state_init (MtWindowState *self)
{
  self->roster = g_list_store_new (MT_TYPE_ROSTER_ITEM);
  self->also_selected = g_array_new (FALSE, FALSE, sizeof (int));
  self->draft = mt_roll_draft_new ();
  self->combatant_drafts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mt_roll_draft_free);
  self->hidden_drafts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mt_roll_draft_free);
  self->pending = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

MtWindowState *
mt_window_state_new (MtWorkspace *workspace)
{
  MtWindowState *self = g_object_new (MT_TYPE_WINDOW_STATE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (follow_workspace), self,
                           G_CONNECT_SWAPPED);
  follow_workspace (self, NULL);
  return self;
}

MtWorkspace *
mt_window_state_get_workspace (MtWindowState *self)
{
  return self->workspace;
}

GListModel *
mt_window_state_get_roster (MtWindowState *self)
{
  return G_LIST_MODEL (self->roster);
}

const MtCampaign *
mt_window_state_get_campaign (MtWindowState *self)
{
  return self->campaign;
}

const MtCharacter *
mt_window_state_get_character (MtWindowState *self)
{
  return self->campaign != NULL ? mt_campaign_get_character (self->campaign, self->selected) : NULL;
}

int
mt_window_state_get_selected (MtWindowState *self)
{
  return self->selected;
}

void
mt_window_state_select (MtWindowState *self, int id)
{
  if (id == self->selected || is_hidden (self, id))
    return;

  mt_window_state_flush (self);
  set_selected (self, id);
  hide_opponent (self);
  mt_window_state_emit_changed (self, NULL);
}

gboolean
mt_window_state_is_editing (MtWindowState *self)
{
  return self->editing;
}

void
mt_window_state_set_editing (MtWindowState *self, gboolean editing)
{
  if (editing == self->editing)
    return;

  mt_window_state_flush (self);
  self->editing = editing;
  mt_window_state_emit_changed (self, NULL);
}

gboolean
mt_window_state_is_players_view (MtWindowState *self)
{
  return self->players_view;
}

void
mt_window_state_set_players_view (MtWindowState *self, gboolean players_view)
{
  mt_window_state_flush (self);
  self->players_view = players_view;
  self->editing = FALSE;
  mt_window_state_remember (self, "discreet", players_view ? "on" : "off");
  if (!players_view)
    bring_back_hidden (self);
  settle_selection (self, self->campaign);
  mt_roster_refilter (self->roster, mt_window_state_get_visibility (self), self->campaign);
  mt_window_state_emit_changed (self, NULL);
}

const MtVisibility *
mt_window_state_get_visibility (MtWindowState *self)
{
  return self->players_view ? &mt_visibility_players : &mt_visibility_game_master;
}

const MtRoll *
mt_window_state_get_visible_roll (MtWindowState *self)
{
  const MtRoll *roll = self->campaign != NULL ? self->campaign->roll : NULL;

  if (roll == NULL
      || !mt_visibility_shows_roll (mt_window_state_get_visibility (self), self->campaign, roll))
    return NULL;
  return roll;
}

GArray *
mt_window_state_list_selection (MtWindowState *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  if (mt_window_state_get_character (self) == NULL)
    return ids;
  g_array_append_val (ids, self->selected);
  MT_EACH_IN_ARRAY (const int, id, self->also_selected)
    if (*id != self->selected && mt_campaign_get_character (self->campaign, *id) != NULL
        && !is_hidden (self, *id))
      g_array_append_val (ids, *id);
  return ids;
}

void
mt_window_state_select_also (MtWindowState *self, const int *ids, guint count)
{
  if (count == 0 && self->also_selected->len == 0)
    return;
  mt_window_state_flush (self);
  g_array_set_size (self->also_selected, 0);
  g_array_append_vals (self->also_selected, ids, count);
  mt_window_state_emit_changed (self, NULL);
}

MtRollDraft *
mt_window_state_get_draft (MtWindowState *self)
{
  return self->draft;
}

void
mt_window_state_flush (MtWindowState *self)
{
  g_signal_emit (self, signals[FLUSH], 0);
}

void
mt_window_state_tell (MtWindowState *self, const char *text, const char *action, const char *label)
{
  g_signal_emit (self, signals[NOTICE], 0, text, action, label);
}
