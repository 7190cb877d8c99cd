#include "support/mt-test-fights.h"

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/entries/mt-concentration.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-due-rolls.h"
#include "commands/rolling/mt-group-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/rolling/mt-stances.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/sheet/mt-rests.h"
#include "commands/time/mt-encounters.h"

static gconstpointer
pick (GRand *rand, const GPtrArray *list)
{
  return list->len > 0 ? list->pdata[g_rand_int_range (rand, 0, (int) list->len)] : NULL;
}

static int
who (const MtChange *change, GRand *rand)
{
  return ((const MtCharacter *) pick (rand, change->campaign->characters))->id;
}

static const char *
pick_kind (const MtGame *game, GRand *rand)
{
  const MtWound *kind = pick (rand, mt_game_get_damage_kinds (game));

  return kind != NULL ? kind->id : NULL;
}

void
mt_test_roll_group (MtChange *change, GRand *rand)
{
  const MtGame *game = change->campaign->game;
  const int other = who (change, rand);
  const MtSavedRoll spell = { { .name = (char *) "Spell", .pool = (char *) "2", .options = "" },
                              (char *) "2d6",
                              pick_kind (game, rand),
                              .forcing = g_rand_boolean (rand) ? MT_FORCES_SAVE_FOR_HALF
                                                               : MT_FORCES_SAVE_FOR_NOTHING };
  g_auto (GStrv) options = mt_forced_save_list_options (game, &spell);
  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (MtRollRequest));
  MtRollRequest request = { .pool = "3", .options = (const char *const *) options };

  if (options[0] != NULL)
    mt_forced_save_prepare (&request, other, &spell);
  else if (game->combat.teamwork.exists && g_rand_boolean (rand))
    request.leader = other;
  MT_EACH (const MtCharacter, character, change->campaign->characters)
    if (character->id != other && requests->len < 3)
      {
        request.roller = character->id;
        g_array_append_val (requests, request);
      }
  mt_command_roll_group (change, requests, NULL);
}

void
mt_test_strike (MtChange *change, GRand *rand)
{
  const MtGame *game = change->campaign->game;
  const int target = who (change, rand);
  const MtEntryDefinition *vest = mt_named_find (game->library, g_intern_string ("kevlar-vest"));
  const char *const options[] = { game->combat.armor.with, NULL };

  if (mt_attack_get_pending (change->campaign) != NULL
      && mt_blow_get_step (change->campaign, NULL) != MT_STEP_WOUND)
    {
      mt_command_roll_step (change, mt_blow_get_step (change->campaign, NULL),
                            &(MtRollRequest){ 0 });
      return;
    }
  if (vest != NULL)
    mt_command_give_entry (change, target, vest, 0, (MtEntryLength){ NULL });
  if (game->combat.dodge != NULL)
    mt_command_set_stance (change, target, game->combat.dodge->id, TRUE);
  if (mt_command_roll (change,
                       &(MtRollRequest){ who (change, rand), "7",
                                         g_rand_boolean (rand) ? options : NULL, .opponent = target,
                                         .damage = "2", .wound = pick_kind (game, rand) })
      && mt_attack_get_pending (change->campaign) != NULL && g_rand_boolean (rand))
    mt_command_deal_damage (change, &(MtDealRequest){ 0 });
}

static void
lose_concentration (MtChange *change, GRand *rand, int id)
{
  const char *type = pick_kind (change->campaign->game, rand);
  const MtEntryDefinition *spell = pick (rand, change->campaign->game->library);
  const int given = mt_command_give_entry (change, id, spell, 0, (MtEntryLength){ NULL });

  if (given != 0 && mt_command_hold_entry (change, id, given, id)
      && mt_command_set_affinities (change, id, type, MT_AFFINITY_RESISTANT))
    mt_command_damage (change, id, 5, type);
}

void
mt_test_fall (MtChange *change, GRand *rand)
{
  const MtCampaign *campaign = change->campaign;
  const int id = who (change, rand);
  const MtDueRoll due = mt_due_roll_get (campaign, mt_campaign_get_character (campaign, id));
  const int choice = g_rand_int_range (rand, 0, 6);

  if (due != MT_DUE_NOTHING)
    mt_command_roll_due (change, due, &(MtRollRequest){ id });
  else if (choice == 0 || campaign->game->combat.dying.roll == NULL)
    mt_command_rest_long (change);
  else if (choice == 1)
    mt_command_spend_hit_die (change, id, NULL);
  else if (choice == 2)
    lose_concentration (change, rand, id);
  else if (mt_command_damage (
               change, id,
               mt_health_get (campaign, mt_campaign_get_character (campaign, id)).current, NULL))
    for (int i = 0;
         i < choice - 2 && mt_health_get (campaign, mt_campaign_get_character (campaign, id)).dying;
         i++)
      if (mt_command_roll (
              change, &(MtRollRequest){ id, "@death-save",
                                        .faces = g_rand_int_range (rand, 0, 4) > 0 ? "15" : "1" }))
        mt_settle_roll (change);
}

void
mt_test_change_encounters (MtChange *change, GRand *rand)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MtEncounterLine));
  const int choice = g_rand_int_range (rand, 0, 4);

  g_array_append_vals (
      lines, &(MtEncounterLine){ NULL, who (change, rand), g_rand_int_range (rand, 0, 3) }, 1);
  if (choice == 0)
    mt_command_start_encounter (change, "Ambush");
  else if (choice == 1)
    mt_command_remove_encounter (change, "Ambush");
  else
    mt_command_prepare_encounter (change, "Ambush", lines);
}
