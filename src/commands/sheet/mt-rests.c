#include "commands/sheet/mt-rests.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/entries/mt-entry-lengths.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/sheet/mt-item-commands.h"

static void
restore (MtChange *change, int id)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);

  character->hit_dice_used = 0;
  MT_EACH_IN_ARRAY (const MtEntry, entry, earlier->entries)
    if (entry->source != NULL
        && mt_text_list_has (change->campaign->game->combat.long_rest.eases, entry->source))
      {
        if (entry->rating > 1)
          mt_command_rate_entry (change, id, entry->id, entry->rating - 1);
        else
          mt_command_remove_entry (change, id, entry->id);
      }
  mt_command_heal (change, id, MT_MAX_TRAIT_VALUE);
}

static void
rest_long (MtChange *change, int id)
{
  const MtCampaign *campaign = change->campaign;
  const MtCharacter *character = NULL;
  MtHealth health;

  mt_entries_end_brief (change, id);
  character = mt_campaign_get_character (campaign, id);
  health = mt_health_get (campaign, character);
  if (character->npc || character->archived || health.dead)
    return;
  if (health.current > 0)
    restore (change, id);
  else if (campaign->game->health.max != NULL)
    mt_change_record (change, MT_EVENT_REST_MISSED, character,
                      MT_TEXT ("trait", campaign->game->health.max->id));
}

gboolean
mt_command_rest_long (MtChange *change)
{
  const MtCampaign *campaign = change->campaign;

  if (!campaign->game->combat.long_rest.exists)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no long rest."));
  mt_command_rest (change);
  mt_change_record_args (change, MT_EVENT_LONG_RESTED, NULL, NULL);
  MT_EACH (const MtCharacter, character, campaign->characters)
    rest_long (change, character->id);
  return change->error == NULL;
}

gboolean
mt_command_spend_hit_die (MtChange *change, int id, const char *face)
{
  const MtCampaign *campaign = change->campaign;
  const MtCombatRules *combat = &campaign->game->combat;
  MtCharacter *character = mt_change_edit (change, id);
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, face);
  MtHealth health;
  int sides = 0;
  int amount = 0;

  if (character == NULL)
    return FALSE;
  if (combat->hit_dice.count == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no Hit Dice."));
  health = mt_health_get (campaign, character);
  if (health.current == health.max || health.dead || health.dying)
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                           health.current == health.max ? _ ("%s is not hurt.")
                                                        : _ ("%s cannot rest."),
                           character->name);
  if (mt_hit_dice_count (campaign, character) == 0)
    return mt_change_fail (change, MT_ERROR_POINTS, _ ("No Hit Dice left."));

  sides = mt_trait_get_value (campaign, character, combat->hit_dice.sides);
  amount = mt_dice_source_draw (source, CLAMP (sides, 2, MT_MAX_SIDES));
  character->hit_dice_used++;
  mt_change_record (change, MT_EVENT_HIT_DIE_SPENT, character, MT_NUMBER ("face", amount));
  if (combat->hit_dice.adds != NULL)
    amount += mt_traits_evaluate (campaign, character, combat->hit_dice.adds);
  return mt_change_close_dice (change, source)
         && mt_command_heal (change, id, CLAMP (amount, 1, MT_MAX_TRAIT_VALUE));
}
