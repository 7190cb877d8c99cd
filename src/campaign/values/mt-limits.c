#include "campaign/values/mt-limits.h"

#include "base/mt-each.h"

gboolean
mt_limit_is_used_up (const MtLimit *limit, const MtGame *game, const MtCharacter *character,
                     const MtRoll *roll)
{
  int uses = 0;

  if (limit == NULL)
    return FALSE;
  if (limit->per != NULL)
    return mt_int_map_get (character->limits, limit->id, 0) >= limit->count;
  if (roll == NULL)
    return FALSE;

  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *spend = mt_named_find (game->spends, use->spend);

      if (use->character == character->id && spend != NULL && spend->limit == limit)
        uses++;
    }
  return uses >= limit->count;
}

void
mt_limit_use (const MtLimit *limit, MtCharacter *character, int uses)
{
  if (limit != NULL && limit->per != NULL)
    mt_int_map_add (character->limits, limit->id, uses);
}

void
mt_limits_clear (MtChange *change, int id, const MtUnit *unit)
{
  if (unit == mt_game_get_turn (change->campaign->game)
      && mt_campaign_get_character (change->campaign, id)->spent_this_turn != 0)
    mt_change_edit (change, id)->spent_this_turn = 0;
  MT_EACH (const MtLimit, limit, change->campaign->game->limits)
    if (limit->per == unit
        && mt_int_map_has (mt_campaign_get_character (change->campaign, id)->limits, limit->id))
      mt_int_map_remove (mt_change_edit (change, id)->limits, limit->id);
}
