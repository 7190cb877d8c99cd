#include "workspace/window/mt-opponents.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"

typedef enum
{
  RANK_OTHER_SIDE,
  RANK_OWN_SIDE,
  RANK_NOT_FIGHTING,
} Rank;

static Rank
rank_opponent (MtWindowState *self, const MtCharacter *character)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self);
  const MtCharacter *selected = mt_window_state_get_character (self);

  if (!mt_campaign_find_combatant (campaign, character->id, NULL)
      || mt_health_get (campaign, character).out)
    return RANK_NOT_FIGHTING;
  return selected != NULL && selected->npc == character->npc ? RANK_OWN_SIDE : RANK_OTHER_SIDE;
}

static int
compare_opponents (gconstpointer a, gconstpointer b, gpointer self)
{
  return (int) rank_opponent (self, *(const MtCharacter *const *) a)
         - (int) rank_opponent (self, *(const MtCharacter *const *) b);
}

GPtrArray *
mt_window_state_list_opponents (MtWindowState *self, const char *search)
{
  const int roller =
      mt_window_state_get_draft (self)->nameless ? MT_NOBODY : mt_window_state_get_selected (self);
  g_autofree char *folded_search = mt_text_fold (search);
  g_autoptr (GPtrArray) visible = mt_visibility_list_characters (
      mt_window_state_get_visibility (self), mt_window_state_get_campaign (self));
  GPtrArray *opponents = g_ptr_array_new ();

  MT_EACH (MtCharacter, character, visible)
    if (!character->archived && character->id != roller
        && strstr (character->folded_name, folded_search) != NULL)
      g_ptr_array_add (opponents, character);
  mt_characters_sort (opponents);
  g_ptr_array_sort_with_data (opponents, compare_opponents, self);
  return opponents;
}

void
mt_window_state_set_nameless_roller (MtWindowState *self, gboolean nameless)
{
  MtRollDraft *draft = mt_window_state_get_draft (self);

  if (draft->nameless != nameless)
    mt_roll_draft_change_roller (draft);
  draft->nameless = nameless;
  if (nameless)
    {
      g_autoptr (GArray) terms =
          mt_roll_draft_parse (draft, mt_window_state_get_campaign (self), NULL);

      draft->opponent = mt_window_state_get_selected (self);
      /* A nameless opponent has no traits, so a pool that names one is dropped. */
      if (terms->len == 0)
        mt_roll_draft_set_pool (draft, "");
    }
  mt_window_state_touch_draft (self);
}
