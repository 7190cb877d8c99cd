#include "commands/rolling/mt-free-form-rolls.h"

#include "campaign/mt-roll-group.h"
#include "commands/rolling/mt-open-roll.h"
#include "dice/notation/mt-notation.h"

gboolean
mt_command_throw (MtChange *change, int id, const char *notation, const char *faces)
{
  GError *error = NULL;
  g_autoptr (MtNotation) parsed = mt_notation_parse (notation, NULL, &error);
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  g_autoptr (MtRoll) roll = mt_roll_new ();

  if (parsed == NULL)
    return mt_change_take_error (change, &error);
  if (id != MT_NOBODY && mt_change_edit (change, id) == NULL)
    return FALSE;

  roll->roller = id;
  roll->free_form = TRUE;
  roll->secret = change->secret;
  roll->pool = g_strdup (mt_notation_get_text (parsed));
  mt_throw_free (roll->throw);
  roll->throw = mt_notation_throw (parsed, source);
  if (!mt_change_close_dice (change, source))
    return FALSE;

  /* A free-form roll settles the previous roll, but clears no limits, since it is not a roll of the
   * game. */
  mt_start_roll (change, MT_NOBODY, FALSE);
  mt_roll_make_latest (change, roll);
  mt_roll_record_start (change, roll);
  return TRUE;
}

gboolean
mt_roll_free_form (MtChange *change, int id, const MtDiceGroup *group, const char *faces)
{
  g_autoptr (MtDicePlan) dice = mt_dice_plan_new ();
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  g_autoptr (MtRoll) roll = mt_roll_new ();

  mt_dice_plan_add (dice, group);
  roll->roller = id;
  roll->free_form = TRUE;
  roll->secret = change->secret;
  roll->pool =
      g_strdup_printf ("%s%dd%d", group->subtracted ? "−" : "", group->count, group->sides);
  mt_roll_throw_dice (roll, change->campaign->game, dice, source);
  if (!mt_change_close_dice (change, source))
    return FALSE;

  if (!mt_campaign_has_open_roll (change->campaign)
      && (!mt_roll_group_exists (change->campaign) || !change->campaign->roll->attack))
    mt_roll_make_latest (change, roll);
  mt_roll_record_start (change, roll);
  return TRUE;
}
