#include "commands/time/mt-end-unit-command.h"

#include "base/mt-each.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-gains.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-fight.h"

gboolean
mt_command_end_unit (MtChange *change, const char *unit_id)
{
  const MtUnit *unit = mt_change_look_up_unit (change, unit_id);

  if (unit == NULL || !mt_clock_end_unit (change, unit))
    return FALSE;
  return !mt_campaign_is_fighting (change->campaign)
         || !mt_clock_ends_fight (change->campaign->game, unit) || mt_command_end_fight (change);
}

gboolean
mt_command_end_unit_with_gain (MtChange *change, const MtUnit *unit, const GArray *recipients)
{
  const MtGain *gain = mt_gains_find_offered (change->campaign->game, unit);

  if (gain != NULL && recipients != NULL)
    MT_EACH_IN_ARRAY (const int, id, recipients)
      mt_command_gain (change, *id, gain->id);
  return mt_command_end_unit (change, unit->id) && change->error == NULL;
}
