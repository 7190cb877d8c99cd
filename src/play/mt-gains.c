#include "play/mt-gains.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "play/mt-limits.h"
#include "play/mt-open-roll.h"
#include "play/mt-points.h"

static GError *
judge (const MtCampaign *campaign, const MtCharacter *character, const MtGain *gain)
{
  const MtPoints points = mt_points_get (campaign, character, gain->pool);

  if (points.current >= points.max && !gain->pool->overflows)
    return g_error_new (MT_ERROR, MT_ERROR_NOT_APPLICABLE, _ ("%s is already full."), points.label);
  if (mt_limit_is_used_up (gain->limit, campaign->game, character, NULL))
    return g_error_new_literal (MT_ERROR, MT_ERROR_LIMIT, gain->limit->label);
  return NULL;
}

static void
give (MtChange *change, MtCharacter *character, const MtGain *gain)
{
  const MtPool *pool = gain->pool;
  const MtPoints was = mt_points_get (change->campaign, character, pool);
  const int wanted = gain->refills ? was.max : was.current + gain->amount;

  mt_limit_use (gain->limit, character, 1);
  mt_points_set (change->campaign, character, pool, wanted);
  if (was.current < was.max)
    mt_event_add (mt_points_record (change, MT_EVENT_GAINED, character, pool, was.current),
                  MT_TEXT ("gain", gain->id));

  if (!pool->overflows || (wanted <= was.max && was.current < was.max))
    return;
  if (was.overflow)
    mt_change_record (change, MT_EVENT_OVERFLOW_WASTED, character, MT_TEXT ("pool", pool->id));
  mt_tallies_set (character->overflow, pool->id, mt_change_get_stamp (change));
  mt_change_record (change, MT_EVENT_GAINED_OVERFLOW, character, MT_TEXT ("pool", pool->id),
                    MT_TEXT ("gain", gain->id));
}

gboolean
mt_command_gain (MtChange *change, int id, const char *gain_id)
{
  const MtGain *gain = mt_change_look_up (change, change->campaign->game->gains, gain_id,
                                          _ ("This game has no gain “{typed}”. It has: {known}."));
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (GError) refusal = NULL;

  if (gain == NULL || character == NULL)
    return FALSE;

  if (gain->trigger.verdict != MT_VERDICT_UNKNOWN
      && mt_campaign_get_setting (change->campaign, MT_SETTING_REAL_DICE))
    mt_start_roll (change, id, FALSE);

  refusal = judge (change->campaign, character, gain);
  if (refusal != NULL)
    mt_change_refuse (change, character, (MtError) refusal->code, refusal->message);
  give (change, character, gain);
  return change->error == NULL;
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
      g_autoptr (GError) refusal = NULL;

      if (verdict == MT_VERDICT_UNKNOWN || trigger->verdict != verdict
          || !mt_roll_has_options (roll, trigger->options) || character == NULL || character->npc)
        continue;

      refusal = judge (change->campaign, character, gain);
      if (refusal == NULL)
        give (change, mt_change_edit (change, character->id), gain);
      else
        mt_change_record (change, MT_EVENT_GAIN_REFUSED, character, MT_TEXT ("gain", gain->id),
                          MT_TEXT ("reason", refusal->message));
    }
}

void
mt_gains_give_for_rest (MtChange *change, int id)
{
  MT_EACH (const MtGain, gain, change->campaign->game->gains)
    {
      g_autoptr (GError) refusal =
          judge (change->campaign, mt_campaign_get_character (change->campaign, id), gain);

      if (gain->comes_with_rest && refusal == NULL)
        give (change, mt_change_edit (change, id), gain);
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
