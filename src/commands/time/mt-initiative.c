#include "commands/time/mt-initiative.h"

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "game/effects/mt-effects.h"

static MtCombatant *
get_combatant (const MtCampaign *campaign, guint place)
{
  return &g_array_index (campaign->combatants, MtCombatant, place);
}

/* What the character's entries add to every roll, without their dice. */
static int
add_up_roll_effects (const MtCampaign *campaign, const MtCharacter *character)
{
  int sum = 0;

  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    {
      const GArray *effects = mt_entry_effects_get (entry->effects);

      MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
        if (entry->on && effect->kind == MT_ENTRY_EFFECT_ROLLS && *effect->subject == '\0'
            && *effect->topics == '\0' && !effect->against)
          sum += mt_entry_get_amount (campaign, character, entry, effect);
    }
  return sum;
}

static int
get_bonus (const MtCampaign *campaign, int id)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);
  const MtGame *game = campaign->game;
  int bonus = 0;

  if (character != NULL && game->fight.bonus != NULL)
    bonus = mt_traits_evaluate (campaign, character, game->fight.bonus);
  if (character != NULL && game->combat.initiative.adds != NULL)
    bonus += mt_traits_evaluate (campaign, character, game->combat.initiative.adds);
  if (character != NULL && game->combat.initiative.loses_to_wounds)
    bonus -= mt_health_get (campaign, character).penalty;
  /* Where effects on all rolls add to a total, and not to a number of dice, initiative gets them
   * too. */
  if (character != NULL && !game->dice.pool_is_dice)
    bonus += add_up_roll_effects (campaign, character);
  return bonus;
}

static gboolean
goes_before (const MtCampaign *campaign, const MtCombatant *one, const MtCombatant *other)
{
  if (!other->has_initiative || one->initiative != other->initiative)
    return !other->has_initiative || one->initiative > other->initiative;
  return get_bonus (campaign, one->character) > get_bonus (campaign, other->character);
}

void
mt_initiative_place (MtCampaign *campaign, guint place, int initiative)
{
  MtCombatant moved = *get_combatant (campaign, place);

  moved.has_initiative = TRUE;
  moved.initiative = CLAMP (initiative, -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE);
  g_array_remove_index (campaign->combatants, place);
  for (place = 0; place < campaign->combatants->len; place++)
    if (goes_before (campaign, &moved, get_combatant (campaign, place)))
      break;
  g_array_insert_val (campaign->combatants, place, moved);
}

gboolean
mt_initiative_find_unranked (const MtCampaign *campaign, guint *place)
{
  for (*place = 0; *place < campaign->combatants->len; ++*place)
    if (!get_combatant (campaign, *place)->has_initiative)
      return TRUE;
  return FALSE;
}

gboolean
mt_initiative_roll_for_unranked (MtChange *change, const char *faces)
{
  MtCampaign *campaign = change->campaign;
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  guint place = 0;

  while (mt_initiative_find_unranked (campaign, &place))
    {
      const int id = get_combatant (campaign, place)->character;
      const int face = mt_dice_source_draw (source, campaign->game->fight.sides);
      const int initiative = face + get_bonus (campaign, id);

      get_combatant (campaign, place)->face =
          campaign->game->combat.initiative.takes_spends ? face : 0;
      mt_initiative_place (campaign, place, initiative);
      mt_change_record (change, MT_EVENT_INITIATIVE_ROLLED,
                        mt_campaign_get_character (campaign, id), MT_NUMBER ("face", face),
                        MT_NUMBER ("n", initiative));
    }
  return mt_change_close_dice (change, source);
}

static gboolean
adds_dice (const MtSpend *spend)
{
  return spend->effect.type == &mt_effect_add_dice && spend->effect.sides > 0;
}

MtRoll *
mt_initiative_get_open_roll (const MtCampaign *campaign, int id, const MtSpend *spend)
{
  g_auto (GStrv) spends = NULL;
  const MtCombatant *combatant = NULL;
  MtRoll *roll = NULL;
  guint place = 0;

  if (!mt_campaign_find_combatant (campaign, id, &place)
      || get_combatant (campaign, place)->face == 0 || spend->own_roll == NULL
      || spend->own_roll[0] != NULL
      || (!adds_dice (spend) && spend->effect.type != &mt_effect_reroll))
    return NULL;

  combatant = get_combatant (campaign, place);
  spends = g_strsplit (combatant->spends != NULL ? combatant->spends : "", ",", -1);
  roll = mt_roll_new ();
  for (char **each = spends; *each != NULL; each++)
    g_array_append_vals (roll->uses, &(MtRollUse){ id, g_intern_string (*each) }, 1);
  return roll;
}

gboolean
mt_initiative_amend (MtChange *change, int id, const MtSpend *spend, const char *faces)
{
  MtCampaign *campaign = change->campaign;
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  g_autofree char *spends = NULL;
  MtCombatant *combatant = NULL;
  guint place = 0;
  int initiative = 0;

  mt_campaign_find_combatant (campaign, id, &place);
  combatant = get_combatant (campaign, place);
  initiative = combatant->initiative;
  if (adds_dice (spend))
    for (int i = 0; i < spend->effect.count; i++)
      initiative +=
          (spend->effect.subtracts ? -1 : 1) * mt_dice_source_draw (source, spend->effect.sides);
  else
    {
      const int drawn = mt_dice_source_draw (source, campaign->game->fight.sides);
      const int face = spend->effect.keeps_better ? MAX (drawn, combatant->face) : drawn;

      initiative += face - combatant->face;
      combatant->face = face;
    }
  spends = g_strjoin (",", spend->id, combatant->spends, NULL);
  combatant->spends = g_intern_string (spends);

  mt_initiative_place (campaign, place, initiative);
  mt_change_record (change, MT_EVENT_INITIATIVE_SET, mt_campaign_get_character (campaign, id),
                    MT_NUMBER ("n", initiative));
  return mt_change_close_dice (change, source);
}
