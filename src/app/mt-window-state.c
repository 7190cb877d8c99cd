#include "app/mt-window-state-private.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "workspace/views/mt-roster.h"
#include "roll/mt-contest.h"
#include "campaign/values/mt-dice-pool.h"

G_DEFINE_FINAL_TYPE (MtDesk, mt_desk, G_TYPE_OBJECT)

enum
{
  SCOPE_ENDING,
  CHANGED,
  DRAFT_CHANGED,
  FLUSH,
  NOTICE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
mt_desk_touch_draft (MtDesk *self)
{
  if (self->campaign != NULL)
    {
      g_autofree char *pool =
          mt_pool_respell_ids (self->campaign, mt_desk_get_character (self), self->draft->pool);

      mt_desk_remember (self, "pool", pool);
      mt_roll_draft_tidy (self->draft, self->campaign, mt_desk_get_character (self));
    }
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

/* An announce() has to follow. */
static void
end_scope (MtDesk *self, MtScope scope)
{
  self->is_leaving_scope = TRUE;
  g_signal_emit (self, signals[SCOPE_ENDING], 0, scope);
}

static void
announce (MtDesk *self, const MtChange *change)
{
  if (self->campaign != NULL)
    mt_roll_draft_tidy (self->draft, self->campaign, mt_desk_get_character (self));
  g_signal_emit (self, signals[CHANGED], 0, change);
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
  self->is_leaving_scope = FALSE;
}

/* NPCs often attack alike, so one without a draft carries on with that of the NPC before. */
static void
swap_drafts (MtDesk *self, const MtCharacter *next)
{
  const MtCharacter *last = mt_desk_get_character (self);
  gpointer draft = NULL;

  if (!g_hash_table_steal_extended (self->shelved_drafts, GINT_TO_POINTER (next->id), NULL, &draft))
    draft = last != NULL && last->npc && next->npc
                ? mt_roll_draft_copy_attack (self->draft, self->campaign->game)
                : mt_roll_draft_new ();
  g_hash_table_insert (self->shelved_drafts, GINT_TO_POINTER (self->selected), self->draft);
  self->draft = draft;
}

static void
take_up_challenge (MtDesk *self)
{
  const MtRoll *challenge = mt_contest_get_challenge (self->campaign, self->selected);

  if (challenge != NULL)
    mt_roll_draft_answer (self->draft, challenge);
}

static void
set_selected (MtDesk *self, int id)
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
  self->hidden_selected = MT_NOBODY;
  if (self->draft->nameless)
    mt_roll_draft_change_roller (self->draft);
  mt_roll_draft_clear_spends (self->draft);
  take_up_challenge (self);
  mt_desk_remember (self, "selected", text);
}

/* The character outside the archive who joined last before @id, or else the first. */
static int
find_neighbour (MtDesk *self, int id)
{
  int found = MT_NOBODY;

  MT_EACH (const MtCharacter, character, self->campaign->characters)
    if (!character->archived && !mt_desk_hides (self, character->id)
        && (found == MT_NOBODY || character->id < id))
      found = character->id;
  return found;
}

static void
take_up_campaign (MtDesk *self)
{
  g_autofree char *selected = mt_desk_recall (self, "selected");
  g_autofree char *pool = mt_desk_recall (self, "pool");
  g_autofree char *discreet = mt_desk_recall (self, "discreet");
  g_autofree char *words = NULL;

  self->selected = selected != NULL ? (int) g_ascii_strtoll (selected, NULL, 10) : MT_NOBODY;
  self->editing = FALSE;
  self->discreet = g_strcmp0 (discreet, "on") == 0;
  self->hidden_selected = MT_NOBODY;
  g_hash_table_remove_all (self->hidden_drafts);
  g_hash_table_remove_all (self->portraits);
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_new ();
  if (pool != NULL)
    words = mt_pool_respell (self->campaign, mt_desk_get_character (self), pool);
  mt_roll_draft_set_pool (self->draft, words != NULL ? words : "");
  mt_roll_draft_mark_rolled (self->draft);
  g_hash_table_remove_all (self->shelved_drafts);
  if (self->campaign != NULL && mt_campaign_is_fighting (self->campaign))
    mt_desk_recall_drafts (self);
  if (self->campaign != NULL)
    take_up_challenge (self);
}

static void
hide_opponent (MtDesk *self)
{
  if (!mt_desk_hides (self, self->draft->opponent))
    return;
  g_hash_table_insert (self->hidden_drafts, GINT_TO_POINTER (self->selected),
                       mt_roll_draft_copy (self->draft));
  self->draft->opponent = MT_NOBODY;
}

/* A draft that has been put to another use meanwhile stays as it is. */
static gboolean
bring_back_draft (gpointer id, gpointer hidden, gpointer data)
{
  MtDesk *self = data;
  MtRollDraft *earlier = hidden;
  MtRollDraft *draft = GPOINTER_TO_INT (id) == self->selected
                           ? self->draft
                           : g_hash_table_lookup (self->shelved_drafts, id);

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
bring_back_hidden (MtDesk *self)
{
  g_hash_table_foreach_remove (self->hidden_drafts, bring_back_draft, self);
  if (self->hidden_selected != MT_NOBODY)
    set_selected (self, self->hidden_selected);
}

/* Keeps someone selected who is there and may be seen: whoever is newly up, if anyone. */
static void
settle_selection (MtDesk *self, const MtCampaign *earlier)
{
  const MtCharacter *acting = mt_campaign_get_acting (self->campaign);
  const MtCharacter *was_acting = mt_campaign_get_acting (earlier);
  const gboolean is_newly_up =
      acting != NULL && (was_acting == NULL || was_acting->id != acting->id);
  const int wanted = is_newly_up ? acting->id : self->selected;

  if (is_newly_up && !mt_desk_hides (self, wanted))
    {
      set_selected (self, wanted);
      self->hidden_selected = MT_NOBODY;
    }
  if (mt_desk_get_character (self) == NULL || mt_desk_hides (self, self->selected))
    {
      set_selected (self, find_neighbour (self, self->selected));
      self->editing = FALSE;
    }
  if (mt_desk_hides (self, wanted))
    self->hidden_selected = wanted;
  hide_opponent (self);
}

/* Editors are made for one game, and a pool means nothing in another. */
static void
take_up_game (MtDesk *self, const MtGame *earlier)
{
  self->editing = FALSE;
  if (earlier->id == self->campaign->game->id)
    return;
  mt_roll_draft_free (self->draft);
  self->draft = mt_roll_draft_new ();
  g_hash_table_remove_all (self->shelved_drafts);
  mt_desk_remember (self, "pool", "");
}

static void
follow_table (MtDesk *self, const MtChange *change)
{
  const MtCampaign *campaign = mt_table_get_campaign (self->table);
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
    mt_desk_store_memories (self);
  self->campaign = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
  if (is_another)
    take_up_campaign (self);
  else if (earlier->game != campaign->game)
    take_up_game (self, earlier->game);

  if (campaign != NULL && !mt_campaign_is_fighting (campaign))
    g_hash_table_remove_all (self->shelved_drafts);
  /* Another process's next turn must not put another sheet under the hands of one who is editing.
   */
  if (campaign != NULL)
    settle_selection (self, is_another || (self->editing && change == NULL) ? campaign : earlier);
  /* An undo may have opened a contest again. */
  if (!is_another && campaign->roll != NULL && earlier->roll != NULL
      && (campaign->roll->stamp != earlier->roll->stamp
          || campaign->roll->contest != earlier->roll->contest))
    take_up_challenge (self);
  mt_roster_update (self->roster, earlier, campaign);
  announce (self, change);
}

static void
mt_desk_finalize (GObject *object)
{
  MtDesk *self = MT_DESK (object);

  mt_desk_store_memories (self);
  g_object_unref (self->table);
  g_clear_pointer (&self->campaign, mt_campaign_unref);
  g_object_unref (self->roster);
  mt_roll_draft_free (self->draft);
  g_hash_table_unref (self->shelved_drafts);
  g_hash_table_unref (self->hidden_drafts);
  g_hash_table_unref (self->portraits);
  g_hash_table_unref (self->pending);
  G_OBJECT_CLASS (mt_desk_parent_class)->finalize (object);
}

static void
mt_desk_class_init (MtDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_desk_finalize;

  signals[SCOPE_ENDING] = g_signal_new ("scope-ending", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[CHANGED] = g_signal_new ("changed", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DRAFT_CHANGED] = g_signal_new ("draft-changed", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[FLUSH] =
      g_signal_new ("flush", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", MT_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
}

static void
mt_desk_init (MtDesk *self)
{
  self->roster = g_list_store_new (MT_TYPE_ROSTER_ITEM);
  self->draft = mt_roll_draft_new ();
  self->shelved_drafts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mt_roll_draft_free);
  self->hidden_drafts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mt_roll_draft_free);
  self->portraits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->pending = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

MtDesk *
mt_desk_new (MtTable *table)
{
  MtDesk *self = g_object_new (MT_TYPE_DESK, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "changed", G_CALLBACK (follow_table), self, G_CONNECT_SWAPPED);
  follow_table (self, NULL);
  return self;
}

MtTable *
mt_desk_get_table (MtDesk *self)
{
  return self->table;
}

GListModel *
mt_desk_get_roster (MtDesk *self)
{
  return G_LIST_MODEL (self->roster);
}

const MtCampaign *
mt_desk_get_campaign (MtDesk *self)
{
  return self->campaign;
}

const MtCharacter *
mt_desk_get_character (MtDesk *self)
{
  return self->campaign != NULL ? mt_campaign_get_character (self->campaign, self->selected) : NULL;
}

int
mt_desk_get_selected (MtDesk *self)
{
  return self->selected;
}

void
mt_desk_select (MtDesk *self, int id)
{
  if (id == self->selected || mt_desk_hides (self, id))
    return;

  mt_desk_flush (self);
  set_selected (self, id);
  hide_opponent (self);
  announce (self, NULL);
}

gboolean
mt_desk_is_editing (MtDesk *self)
{
  return self->editing;
}

void
mt_desk_set_editing (MtDesk *self, gboolean editing)
{
  if (editing == self->editing)
    return;

  mt_desk_flush (self);
  self->editing = editing;
  announce (self, NULL);
}

gboolean
mt_desk_is_discreet (MtDesk *self)
{
  return self->discreet;
}

void
mt_desk_set_discreet (MtDesk *self, gboolean discreet)
{
  mt_desk_flush (self);
  self->discreet = discreet;
  self->editing = FALSE;
  mt_desk_remember (self, "discreet", discreet ? "on" : "off");
  if (!discreet)
    bring_back_hidden (self);
  settle_selection (self, self->campaign);
  announce (self, NULL);
}

gboolean
mt_desk_hides (MtDesk *self, int id)
{
  const MtCharacter *character =
      self->discreet && id != MT_NOBODY ? mt_campaign_get_character (self->campaign, id) : NULL;

  /* Of one who has been deleted, nobody knows any more whether it was an NPC. */
  return self->discreet && id != MT_NOBODY && (character == NULL || character->npc);
}

gboolean
mt_desk_hides_event (MtDesk *self, const MtEvent *event)
{
  return mt_desk_hides (self, event->character)
         || mt_desk_hides (self, mt_event_get_number (event, "other"))
         || (self->discreet && event->kind == MT_EVENT_DETAIL_EDITED);
}

MtRollDraft *
mt_desk_get_draft (MtDesk *self)
{
  return self->draft;
}

void
mt_desk_flush (MtDesk *self)
{
  g_signal_emit (self, signals[FLUSH], 0);
}

static gboolean
flush_and_close (MtDesk *self)
{
  mt_desk_flush (self);
  return GDK_EVENT_PROPAGATE;
}

void
mt_desk_flush_on_close (MtDesk *self, GtkWindow *dialog)
{
  g_signal_connect_swapped (dialog, "close-request", G_CALLBACK (flush_and_close), self);
}

void
mt_desk_on_flush (MtDesk *self, gpointer widget, GCallback store)
{
  mt_widget_connect (widget, self, "flush", store);
}

void
mt_desk_tell (MtDesk *self, const char *text, const char *action, const char *label)
{
  g_signal_emit (self, signals[NOTICE], 0, text, action, label);
}

static void
watch (MtDesk *self, const char *signal, gpointer widget, GCallback refresh)
{
  mt_widget_connect (widget, self, signal, refresh);
  ((void (*) (gpointer, const MtChange *)) refresh) (widget, NULL);
}

void
mt_desk_watch (MtDesk *self, gpointer widget, GCallback refresh)
{
  watch (self, "changed", widget, refresh);
}

void
mt_desk_watch_draft (MtDesk *self, gpointer widget, GCallback refresh)
{
  watch (self, "draft-changed", widget, refresh);
}
