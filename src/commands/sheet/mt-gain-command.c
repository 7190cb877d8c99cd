#include "commands/sheet/mt-gain-command.h"

#include <glib/gi18n.h>

#include "campaign/mt-refusal.h"
#include "campaign/values/mt-points.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/sheet/mt-gains.h"

gboolean
mt_command_gain (MtChange *change, int id, const char *gain_id)
{
  const MtGain *gain = mt_change_look_up (change, change->campaign->game->gains, gain_id,
                                          _ ("This game has no gain “{typed}”. It has: {known}."));
  MtCharacter *character = mt_change_edit (change, id);

  if (gain == NULL || character == NULL)
    return FALSE;

  if (gain->trigger.verdict != MT_VERDICT_UNKNOWN
      && mt_campaign_get_option (change->campaign, MT_CAMPAIGN_OPTION_REAL_DICE))
    mt_start_roll (change, id, FALSE);

  if (mt_gain_has_no_room (change->campaign, character, gain) && gain->pool->heavy_mark != NULL)
    /* Translators: %s is a kind of mark on a track, such as “Superficial”. */
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("No box is marked “%s”."),
                    (gain->clears_heavy ? gain->pool->heavy_mark : gain->pool->light_mark)->label);
  else if (mt_gain_has_no_room (change->campaign, character, gain))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("%s is already full."),
                    mt_points_get (change->campaign, character, gain->pool).label);
  else if (mt_gain_is_used_up (change->campaign, character, gain))
    mt_refuse_unless_overruled (change, character, MT_ERROR_LIMIT,
                                MT_BECAUSE_OF_LIMIT (gain->limit));
  mt_gain_give (change, character, gain);
  return change->error == NULL;
}
