#include "commands/rolling/mt-due-rolls.h"

#include <glib/gi18n.h>

#include "campaign/values/mt-health.h"
#include "commands/entries/mt-concentration.h"
#include "commands/rolling/mt-rolling.h"

static gboolean
has_made_death_save (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtStandardRoll *save = campaign->game->combat.dying.roll;
  const MtRoll *open = mt_campaign_get_open_roll (campaign);

  return mt_int_map_has (character->stances, save->id)
         || (open != NULL && open->roller == character->id
             && mt_roll_get_standard (open, campaign->game) == save);
}

MtDueRoll
mt_due_roll_get (const MtCampaign *campaign, const MtCharacter *character)
{
  if (character->concentration_target > 0
      && mt_concentration_get_label (campaign, character->id) != NULL)
    return MT_DUE_CONCENTRATION;
  return mt_health_get (campaign, character).dying && !has_made_death_save (campaign, character)
             ? MT_DUE_DEATH_SAVE
             : MT_DUE_NOTHING;
}

gboolean
mt_command_roll_due (MtChange *change, MtDueRoll due, const MtRollRequest *request)
{
  const MtCombatRules *combat = &change->campaign->game->combat;
  MtCharacter *character = mt_change_edit (change, request->roller);
  g_autofree char *pool = NULL;
  MtRollRequest roll = *request;

  if (character == NULL)
    return FALSE;
  if (due == MT_DUE_NOTHING || due != mt_due_roll_get (change->campaign, character))
    return mt_change_fail (change, MT_ERROR_TIMING, _ ("%s has no such save to make."),
                           character->name);

  if (due == MT_DUE_DEATH_SAVE)
    roll.pool = pool = g_strconcat (MT_STANDARD_ROLL_SIGN, combat->dying.roll->id, NULL);
  else
    {
      roll.pool = combat->concentration.save->id;
      roll.role = MT_ROLE_CONCENTRATION;
      roll.has_target = TRUE;
      roll.target = MIN (character->concentration_target, MT_MAX_TARGET);
      character->concentration_target = 0;
    }
  return mt_command_roll (change, &roll);
}
