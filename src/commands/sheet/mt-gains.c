#include "commands/sheet/mt-gains.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"

gboolean
mt_gain_has_no_room (const MtCampaign *campaign, const MtCharacter *character, const MtGain *gain)
{
  const MtPoints points = mt_points_get (campaign, character, gain->pool);

  return gain->clears_heavy ? points.heavy_marks == 0
                            : mt_points_are_full (points) && !gain->pool->overflows;
}

gboolean
mt_gain_is_used_up (const MtCampaign *campaign, const MtCharacter *character, const MtGain *gain)
{
  return mt_limit_is_used_up (gain->limit, campaign->game, character, NULL);
}

void
mt_gain_give (MtChange *change, MtCharacter *character, const MtGain *gain)
{
  const MtPointPool *pool = gain->pool;
  const MtPoints was = mt_points_get (change->campaign, character, pool);
  const int wanted = gain->refills ? was.max : was.current + gain->amount;

  mt_limit_use (gain->limit, character, 1);
  if (gain->clears_heavy)
    mt_points_set_heavy_marks (change->campaign, character, pool,
                               gain->refills ? 0 : was.heavy_marks - gain->amount);
  else
    mt_points_set (change->campaign, character, pool, wanted);
  if (was.current < was.max)
    mt_event_add (mt_points_record (change, MT_EVENT_GAINED, character, pool, was.current),
                  MT_TEXT ("gain", gain->id));

  if (!pool->overflows || (wanted <= was.max && was.current < was.max))
    return;
  if (was.overflow)
    mt_change_record (change, MT_EVENT_OVERFLOW_WASTED, character, MT_TEXT ("pool", pool->id));
  mt_int_map_set (character->overflow, pool->id, mt_change_get_stamp (change));
  mt_change_record (change, MT_EVENT_GAINED_OVERFLOW, character, MT_TEXT ("pool", pool->id),
                    MT_TEXT ("gain", gain->id));
}

void
mt_gains_trigger (MtChange *change, const MtRoll *roll)
{
  const MtVerdict verdict = mt_roll_get_verdict (roll);

  MT_EACH (const MtGain, gain, change->campaign->game->gains)
    {
      const MtTrigger *trigger = &gain->trigger;
      const MtCharacter *character = mt_campaign_get_character (
          change->campaign, trigger->to_opponent ? roll->opponent : roll->roller);

      if (verdict == MT_VERDICT_UNKNOWN || trigger->verdict != verdict
          || !mt_roll_has_options (roll, trigger->options) || character == NULL || character->npc)
        continue;

      if (mt_gain_has_no_room (change->campaign, character, gain))
        mt_event_add (mt_points_record (change, MT_EVENT_GAIN_REFUSED, character, gain->pool,
                                        mt_int_map_get (character->points, gain->pool->id, 0)),
                      MT_TEXT ("gain", gain->id));
      else if (mt_gain_is_used_up (change->campaign, character, gain))
        mt_change_record (change, MT_EVENT_GAIN_REFUSED, character, MT_TEXT ("gain", gain->id),
                          MT_BECAUSE_OF_LIMIT (gain->limit));
      else
        mt_gain_give (change, mt_change_edit (change, character->id), gain);
    }
}

void
mt_gains_give_for_rest (MtChange *change, int id)
{
  MT_EACH (const MtGain, gain, change->campaign->game->gains)
    {
      const MtCharacter *character = mt_campaign_get_character (change->campaign, id);

      if (gain->comes_with_rest && !mt_gain_has_no_room (change->campaign, character, gain)
          && !mt_gain_is_used_up (change->campaign, character, gain))
        mt_gain_give (change, mt_change_edit (change, id), gain);
    }
}

const MtGain *
mt_gains_find_offered (const MtGame *game, const MtUnit *unit)
{
  MT_EACH (const MtGain, gain, game->gains)
    if (gain->offered_at == unit)
      return gain;
  return NULL;
}
