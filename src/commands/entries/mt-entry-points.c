#include "commands/entries/mt-entry-points.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"

/* What the entry with @id adds to the maximum of @pool through the traits that lend points. */
static int
count_lendable (const MtCampaign *campaign, const MtCharacter *character, int id,
                const MtPointPool *pool)
{
  g_autoptr (MtCharacter) trial = mt_character_copy (character);
  MtEntry *entry = mt_items_find (trial->entries, id);
  const GArray *effects = NULL;
  int without = 0;
  int with = 0;

  if (entry == NULL || !mt_entry_kind_is_temporary (entry->kind))
    return 0;
  effects = mt_entry_effects_get (entry->effects);
  entry->on = TRUE;
  entry->effects = NULL;
  without = mt_trait_get_value (campaign, trial, pool->max);
  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
    if (mt_entry_effect_changes_trait (effect) && mt_text_list_has (pool->lenders, effect->subject))
      entry->effects = mt_entry_effects_append (entry->effects, effect);
  with = mt_trait_get_value (campaign, trial, pool->max);
  return MAX (with - without, 0);
}

void
mt_entry_move_free_points (MtCharacter *character, const MtEntry *entry, int sign)
{
  if (entry->on && entry->pool != NULL)
    mt_int_map_set (character->points, entry->pool,
                    mt_int_map_get (character->points, entry->pool, 0) + sign * entry->free);
}

void
mt_entry_lend_points (MtChange *change, MtCharacter *character, const MtCharacter *earlier,
                      MtEntry *entry)
{
  const MtCampaign *campaign = change->campaign;
  const MtEntry *was = mt_items_find (earlier->entries, entry->id);

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const int lendable =
          pool->lenders != NULL ? count_lendable (campaign, character, entry->id, pool) : 0;
      const int kept = was != NULL && was->pool == pool->id ? was->free : 0;
      const int before = mt_int_map_get (earlier->points, pool->id, 0);
      int more = 0;

      if (lendable == 0)
        continue;
      more = lendable - count_lendable (campaign, earlier, entry->id, pool);
      entry->pool = pool->id;
      entry->free = MIN (kept + MAX (more, 0), lendable);
      mt_entry_move_free_points (character, entry, 1);
      if (mt_int_map_get (character->points, pool->id, 0) > before)
        mt_points_record (change, MT_EVENT_POINTS_LENT, character, pool, before);
      return;
    }
}

/* By how much the held points of @pool move. A track keeps its marks, whatever moved its maximum.
 */
static int
get_shift (const MtCampaign *campaign, const MtCharacter *character, const MtCharacter *earlier,
           const MtPointPool *pool)
{
  if (pool->heavy_mark != NULL)
    return mt_trait_get_value (campaign, character, pool->max)
           - mt_trait_get_value (campaign, earlier, pool->max);
  return pool->starts_empty ? 0
                            : mt_trait_get_lasting (campaign, character, pool->max)
                                  - mt_trait_get_lasting (campaign, earlier, pool->max);
}

static void
follow_maximum (MtChange *change, MtCharacter *character, const MtCharacter *earlier,
                const MtPointPool *pool)
{
  const MtCampaign *campaign = change->campaign;
  const MtPoints now = mt_points_get (campaign, character, pool);
  const int before = mt_points_get (campaign, earlier, pool).current;
  const int shift = get_shift (campaign, character, earlier, pool);
  const int debt = mt_int_map_get (character->debts, pool->id, 0);
  const int repaid = CLAMP (shift, 0, debt);
  const int held = (now.is_track ? before : now.current - now.free) + shift - repaid;
  const int points = MAX (held, 0) + now.free;

  mt_int_map_add (character->debts, pool->id, MIN (MAX (-held, 0), MT_MAX_POINTS - debt) - repaid);
  mt_int_map_set (character->points, pool->id, points);
  if (points > now.max - now.heavy_marks)
    mt_points_set (campaign, character, pool, points);

  if (shift != 0 && !now.is_track && mt_int_map_get (character->points, pool->id, 0) != before)
    mt_points_record (change, MT_EVENT_POINTS_MOVED, character, pool, before);
  else if (mt_int_map_get (character->points, pool->id, 0) < before)
    mt_points_record (change, MT_EVENT_POINTS_LOST, character, pool, before);
}

void
mt_entries_follow_maximums (MtChange *change, MtCharacter *character, const MtCharacter *earlier)
{
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    follow_maximum (change, character, earlier, pool);
  mt_health_fit (change, character);
}
