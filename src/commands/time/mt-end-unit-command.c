#include "commands/time/mt-end-unit-command.h"

#include "commands/time/mt-clock.h"
#include "commands/time/mt-fight.h"

gboolean
mt_command_end_unit (MtChange *change, const char *unit_id)
{
  const MtUnit *unit = mt_change_look_up_unit (change, unit_id);

  if (unit == NULL || !mt_clock_end_unit (change, unit))
    return FALSE;
  return !mt_campaign_is_fighting (change->campaign)
         || unit->rank <= change->campaign->game->fight.pass->rank || mt_command_end_fight (change);
}
