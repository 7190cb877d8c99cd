#include "commands/time/mt-fight.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-lengths.h"
#include "commands/sheet/mt-roll-templates.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-fight-order.h"
#include "commands/time/mt-initiative.h"

/* Returns the character and sets @place. If the character is not in the fight, fails the change and
 * returns NULL. */
static const MtCharacter *
find_fighter (MtChange *change, int id, guint *place)
{
  const MtCharacter *character = mt_change_edit (change, id);

  if (character == NULL || mt_campaign_find_combatant (change->campaign, id, place))
    return character;
  mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("%s is not in the fight."), character->name);
  return NULL;
}

static gboolean
add_combatant (MtChange *change, int id)
{
  MtCampaign *campaign = change->campaign;
  const MtCharacter *character = mt_change_edit (change, id);

  if (character == NULL || !mt_fight_check_room (change))
    return FALSE;
  if (mt_campaign_find_combatant (campaign, id, NULL))
    return TRUE;
  if (character->archived)
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("%s is in the archive."),
                           character->name);

  if (!mt_campaign_is_fighting (campaign))
    {
      mt_change_record_args (change, MT_EVENT_FIGHT_BEGAN, NULL, NULL);
      mt_clock_start_afresh (change);
    }
  g_array_append_vals (campaign->combatants, &(MtCombatant){ id }, 1);
  mt_change_record_args (change, MT_EVENT_FIGHT_JOINED, character, NULL);
  return TRUE;
}

gboolean
mt_fight_has_initiative_die (const MtGame *game)
{
  return game->fight.sides > 0;
}

gboolean
mt_fight_rolls_initiative (const MtCampaign *campaign)
{
  return mt_fight_has_initiative_die (campaign->game)
         && !mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE);
}

gboolean
mt_fight_needs_initiative (const MtCampaign *campaign)
{
  guint place = 0;

  return mt_initiative_find_unranked (campaign, &place);
}

static gboolean
do_newcomers_roll (const MtCampaign *campaign)
{
  return mt_fight_rolls_initiative (campaign) && mt_campaign_is_fighting (campaign)
         && !mt_fight_needs_initiative (campaign);
}

gboolean
mt_command_join_fight (MtChange *change, const int *ids, gsize count)
{
  const gboolean rolls = do_newcomers_roll (change->campaign);

  for (gsize i = 0; i < count; i++)
    if (!add_combatant (change, ids[i]))
      return FALSE;
  return !rolls || mt_initiative_roll_for_unranked (change, NULL);
}

static void
arm_throwaway (MtChange *change, int id, const MtThrowaway *throwaway)
{
  const MtGame *game = change->campaign->game;
  const MtTrait *guard = mt_game_get_guard (game);
  MtSavedRoll attack = { { .name = _ ("Attack"),
                           .pool = (char *) throwaway->attack,
                           .options = mt_game_get_attack_option (game) },
                         (char *) throwaway->damage };

  if (throwaway->has_guard && guard == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("Attacks in this game meet no trait."));
  else if (throwaway->has_guard)
    mt_command_set_traits (change, id, &(MtAssignment){ guard->id, throwaway->guard }, 1);

  if (!mt_text_is_empty (throwaway->attack))
    mt_command_save_roll (change, id, &attack);
  else if (!mt_text_is_empty (throwaway->damage))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A weapon needs a pool to roll."));
}

int
mt_command_add_throwaway (MtChange *change, const MtThrowaway *throwaway)
{
  const MtTrait *health = change->campaign->game->health.max;
  g_autofree char *typed = mt_change_clean_name (change, throwaway->name);
  g_autofree char *name = typed != NULL ? mt_roster_make_free_name (change->campaign, typed) : NULL;
  const int id = name != NULL ? mt_command_add_character (change, name, TRUE) : MT_NOBODY;

  if (id == MT_NOBODY)
    return MT_NOBODY;

  mt_change_edit (change, id)->throwaway = TRUE;
  for (const MtNamedFormula *trait = change->campaign->game->fight.throwaway; trait->id != NULL;
       trait++)
    mt_command_set_traits (
        change, id,
        &(MtAssignment){ trait->id,
                         mt_traits_evaluate (change->campaign,
                                             mt_campaign_get_character (change->campaign, id),
                                             trait->formula) },
        1);
  if (health != NULL && throwaway->health != 0)
    mt_command_set_traits (change, id, &(MtAssignment){ health->id, throwaway->health }, 1);
  arm_throwaway (change, id, throwaway);
  if (!throwaway->has_initiative)
    mt_command_join_fight (change, &id, 1);
  else if (add_combatant (change, id))
    mt_command_set_initiative (change, id, throwaway->initiative);
  return change->error == NULL ? id : MT_NOBODY;
}

gboolean
mt_command_keep (MtChange *change, int id)
{
  MtCharacter *character = mt_change_edit (change, id);

  if (character != NULL && character->throwaway)
    {
      character->throwaway = FALSE;
      mt_change_record_args (change, MT_EVENT_KEPT, character, NULL);
    }
  return character != NULL;
}

gboolean
mt_command_leave_fight (MtChange *change, int id)
{
  guint place = 0;
  const MtCharacter *character = find_fighter (change, id, &place);

  if (character == NULL)
    return FALSE;
  if (character->throwaway)
    return mt_command_delete (change, id);

  mt_change_record_args (change, MT_EVENT_FIGHT_LEFT, character, NULL);
  mt_fight_drop (change, id);
  return TRUE;
}

gboolean
mt_command_end_fight (MtChange *change)
{
  MtCampaign *campaign = change->campaign;
  g_autoptr (GArray) order = g_array_copy (campaign->combatants);

  if (!mt_clock_check_fight (change))
    return FALSE;

  mt_change_record_args (change, MT_EVENT_FIGHT_ENDED, NULL, NULL);
  g_array_set_size (campaign->combatants, 0);
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, order)
    {
      const MtCharacter *character = mt_campaign_get_character (campaign, combatant->character);

      if (character != NULL && character->throwaway)
        mt_command_delete (change, character->id);
      mt_entries_move_anchor (change, combatant->character, MT_NOBODY);
    }
  return TRUE;
}

gboolean
mt_command_roll_initiative (MtChange *change, const char *faces)
{
  MtCampaign *campaign = change->campaign;

  if (!mt_clock_check_fight (change))
    return FALSE;
  if (!mt_fight_has_initiative_die (campaign->game))
    return mt_change_fail (change, MT_ERROR_NOT_APPLICABLE,
                           _ ("This game rolls no initiative: type or drag the order."));

  if (!mt_fight_needs_initiative (campaign))
    MT_EACH_IN_ARRAY (MtCombatant, combatant, campaign->combatants)
      *combatant = (MtCombatant){ combatant->character };
  return mt_initiative_roll_for_unranked (change, faces);
}

gboolean
mt_command_set_initiative (MtChange *change, int id, int initiative)
{
  guint place = 0;
  const MtCharacter *character = find_fighter (change, id, &place);

  if (character == NULL)
    return FALSE;
  if (initiative < -MT_MAX_INITIATIVE || initiative > MT_MAX_INITIATIVE)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("An initiative must be from −%d to %d, not “%d”."), MT_MAX_INITIATIVE,
                           MT_MAX_INITIATIVE, initiative);
  if (mt_fight_get_combatant (change->campaign, place)->has_initiative
      && mt_fight_get_combatant (change->campaign, place)->initiative == initiative)
    return TRUE;

  mt_fight_get_combatant (change->campaign, place)->face = 0;
  mt_initiative_place (change->campaign, place, initiative);
  mt_change_record (change, MT_EVENT_INITIATIVE_SET, character, MT_NUMBER ("n", initiative));
  return TRUE;
}

/* Keeps initiatives in descending order, so that a newcomer's place is well defined. */
static void
fit_between_neighbours (const MtCampaign *campaign, guint place)
{
  MtCombatant *moved = mt_fight_get_combatant (campaign, place);
  const MtCombatant *above = place > 0 ? moved - 1 : NULL;
  const MtCombatant *below = place + 1 < campaign->combatants->len ? moved + 1 : NULL;

  if (below != NULL && below->has_initiative
      && (!moved->has_initiative || moved->initiative < below->initiative))
    {
      moved->has_initiative = TRUE;
      moved->initiative = below->initiative;
    }
  else if (above != NULL && moved->has_initiative
           && (!above->has_initiative || above->initiative < moved->initiative))
    {
      moved->has_initiative = above->has_initiative;
      moved->initiative = above->initiative;
    }
}

gboolean
mt_command_move_combatant (MtChange *change, int id, int place)
{
  GArray *order = change->campaign->combatants;
  guint from = 0;
  const MtCharacter *character = find_fighter (change, id, &from);
  MtCombatant moved;

  if (character == NULL)
    return FALSE;
  place = CLAMP (place, 0, (int) order->len - 1);
  if (place == (int) from)
    return TRUE;

  moved = *mt_fight_get_combatant (change->campaign, from);
  g_array_remove_index (order, from);
  g_array_insert_val (order, place, moved);
  fit_between_neighbours (change->campaign, place);
  mt_change_record (change, MT_EVENT_ORDER_CHANGED, character, MT_NUMBER ("n", place + 1));
  return TRUE;
}
