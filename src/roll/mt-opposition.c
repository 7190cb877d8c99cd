#include "roll/mt-opposition.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"

const MtRollOption *
mt_opposition_find_bypass (const MtGame *game, const MtTrait *trait, const GPtrArray *options)
{
  const MtGuard *guard = mt_named_find (game->dice.guards, trait->id);

  MT_EACH (const MtRollOption, option, options)
    if (guard != NULL && mt_text_list_has (guard->ignored_with, option->id))
      return option;
  return NULL;
}

const MtTrait *
mt_opposition_get_armor (const MtGame *game, const MtTrait *trait, const GPtrArray *options)
{
  const MtGuard *guard = mt_named_find (game->dice.guards, trait->id);

  if (guard == NULL)
    return NULL;
  return mt_named_find (game->traits, mt_named_find (options, guard->other_armor_with) != NULL
                                          ? guard->other_armor
                                          : guard->armor);
}

int
mt_opposition_get_strength (const MtCampaign *campaign, const MtCharacter *character,
                            const MtTrait *trait)
{
  int value = mt_trait_get_value (campaign, character, trait);
  int wear = mt_int_map_get (character->wear, trait->id, 0);

  MT_EACH (const MtStance, stance, campaign->game->dice.stances)
    if (stance->trait == trait && mt_int_map_has (character->stances, stance->id))
      {
        value = MIN (value * stance->times, MT_MAX_TRAIT_VALUE);
        /* A dodge that is rolled multiplies only what is left. */
        wear *= stance == campaign->game->combat.dodge ? stance->times : 1;
      }
  return MAX (0, value - wear);
}

const MtSpend *
mt_opposition_get_raise (const MtGame *game, const MtPaidSpend *paid_spend, const MtTrait *trait)
{
  return paid_spend->trait == trait->id ? mt_named_find (game->spends, paid_spend->spend) : NULL;
}

void
mt_opposition_meet (MtChange *change, int id, const MtTrait *trait)
{
  const MtGuard *guard = mt_named_find (change->campaign->game->dice.guards, trait->id);
  MtCharacter *character = mt_change_edit (change, id);

  if (guard != NULL)
    mt_int_map_add (character->wear, trait->id, guard->wear);
  for (guint i = character->paid_spends->len; i-- > 0;)
    if (g_array_index (character->paid_spends, MtPaidSpend, i).trait == trait->id)
      g_array_remove_index (character->paid_spends, i);
}
