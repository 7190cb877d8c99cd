#include "commands/time/mt-fight-order.h"

#include <glib/gi18n.h>

#include "commands/entries/mt-entry-lengths.h"
#include "commands/time/mt-clock.h"

MtCombatant *
mt_fight_get_combatant (const MtCampaign *campaign, guint place)
{
  return &g_array_index (campaign->combatants, MtCombatant, place);
}

gboolean
mt_fight_check_room (MtChange *change)
{
  return change->campaign->combatants->len < MT_MAX_COMBATANTS
         || mt_change_fail (change, MT_ERROR_INPUT, _ ("A fight holds at most %d combatants."),
                            MT_MAX_COMBATANTS);
}

void
mt_fight_add_copy (MtChange *change, const MtCharacter *model, MtCharacter *copy)
{
  MtCampaign *campaign = change->campaign;
  MtCombatant twin;
  guint place = 0;

  if (!mt_campaign_find_combatant (campaign, model->id, &place) || !mt_fight_check_room (change))
    return;

  twin = *mt_fight_get_combatant (campaign, place);
  twin.character = copy->id;
  twin.acting = FALSE;
  twin.face = 0;
  copy->throwaway = model->throwaway;
  g_array_insert_val (campaign->combatants, place + 1, twin);
  mt_change_record_args (change, MT_EVENT_FIGHT_JOINED, copy, NULL);
}

void
mt_fight_drop (MtChange *change, int id)
{
  MtCampaign *campaign = change->campaign;
  guint place = 0;

  if (!mt_campaign_find_combatant (campaign, id, &place))
    return;

  if (mt_fight_get_combatant (campaign, place)->acting && campaign->combatants->len > 1)
    mt_command_next_combatant (change);
  /* If all other combatants are out, the order has come round to the same character again. */
  if (mt_fight_get_combatant (campaign, place)->acting)
    mt_fight_get_combatant (campaign, (place + 1) % campaign->combatants->len)->acting = TRUE;
  g_array_remove_index (campaign->combatants, place);

  if (mt_campaign_is_fighting (campaign))
    mt_entries_move_anchor (
        change, id,
        mt_fight_get_combatant (campaign, place % campaign->combatants->len)->character);
  else
    {
      mt_entries_move_anchor (change, id, MT_NOBODY);
      mt_change_record_args (change, MT_EVENT_FIGHT_ENDED, NULL, NULL);
    }
}
