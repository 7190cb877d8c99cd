#include "commands/rolling/mt-extended-actions.h"

#include <glib/gi18n.h>

#include "campaign/values/mt-limits.h"
#include "commands/sheet/mt-item-commands.h"

gboolean
mt_extended_action_is_done (const MtExtendedAction *extended_action)
{
  return extended_action->progress >= extended_action->needed;
}

gboolean
mt_extended_action_is_over (const MtExtendedAction *extended_action)
{
  return mt_extended_action_is_done (extended_action)
         || (extended_action->cap > 0 && extended_action->rolls >= extended_action->cap);
}

char *
mt_extended_action_describe (const MtExtendedAction *extended_action)
{
  g_autofree char *progress =
      g_strdup_printf (ngettext ("%d of %d success", "%d of %d successes", extended_action->needed),
                       extended_action->progress, extended_action->needed);
  g_autofree char *rolls =
      extended_action->cap > 0
          ? g_strdup_printf (ngettext ("%d of %d roll", "%d of %d rolls", extended_action->cap),
                             extended_action->rolls, extended_action->cap)
          : g_strdup_printf (ngettext ("%d roll", "%d rolls", extended_action->rolls),
                             extended_action->rolls);

  return g_strconcat (progress, " · ", rolls, NULL);
}

void
mt_extended_action_start_stage (MtChange *change, int id, int extended_action_id,
                                gboolean keeps_limits)
{
  const MtCharacter *character = mt_change_edit (change, id);
  const MtExtendedAction *extended_action =
      character != NULL ? mt_item_look_up (change, character->extended_actions, extended_action_id)
                        : NULL;

  if (extended_action == NULL)
    return;

  if (mt_extended_action_is_over (extended_action))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                    mt_extended_action_is_done (extended_action)
                        ? _ ("“%s” is already done.")
                        : _ ("“%s” has used up its rolls."),
                    extended_action->roll_template.name);
  else if (!keeps_limits && !mt_campaign_is_fighting (change->campaign))
    mt_limits_clear (change, id, mt_game_get_turn (change->campaign->game));
}

/* A sum has no successes to count, so a roll that succeeds is one. */
static int
count_successes (const MtGame *game, const MtRoll *roll)
{
  const MtResult result = mt_roll_get_result (roll, game);

  if (game->dice.counts_successes && result.has_worth)
    return MAX (result.worth.value, 0);
  return mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED ? 1 : 0;
}

void
mt_extended_action_advance (MtChange *change, const MtRoll *roll)
{
  MtEventKind kind = MT_EVENT_EXTENDED_ACTION_ADVANCED;
  MtCharacter *character = NULL;
  MtExtendedAction *extended_action = NULL;

  if (roll->extended_action == 0
      || mt_campaign_get_character (change->campaign, roll->roller) == NULL)
    return;
  character = mt_change_edit (change, roll->roller);
  extended_action = mt_items_find (character->extended_actions, roll->extended_action);
  if (extended_action == NULL)
    return;

  extended_action->progress += count_successes (change->campaign->game, roll);
  extended_action->rolls++;
  if (mt_extended_action_is_over (extended_action))
    kind = mt_extended_action_is_done (extended_action) ? MT_EVENT_EXTENDED_ACTION_DONE
                                                        : MT_EVENT_EXTENDED_ACTION_FAILED;
  mt_roll_share_secrecy (roll,
                         mt_change_record (change, kind, character,
                                           MT_TEXT ("name", extended_action->roll_template.name),
                                           MT_NUMBER ("progress", extended_action->progress),
                                           MT_NUMBER ("needed", extended_action->needed)));
}
