/* Commands for fights and health. */

#include "base/mt-each.h"
#include "cli/mt-cli.h"
#include "commands/rolling/mt-attack.h"
#include "commands/rolling/mt-stances.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-fight.h"

static void
run_order (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);

  mt_reply_open_list (cli->reply, "order");
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    {
      const MtCharacter *character = mt_campaign_get_character (campaign, combatant->character);
      const gboolean acting = character == mt_campaign_get_acting (campaign);
      g_autofree char *initiative =
          combatant->has_initiative ? g_strdup_printf ("%d", combatant->initiative) : g_strdup ("");

      if (character == NULL)
        continue;
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", character->name);
      if (combatant->has_initiative)
        mt_reply_add_number (cli->reply, "initiative", combatant->initiative);
      else
        mt_reply_add_text (cli->reply, "initiative", NULL);
      mt_reply_add_flag (cli->reply, "acting", acting);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s %3s %s", acting ? "→" : " ", initiative, character->name);
    }
  mt_reply_close (cli->reply);
}

static void
run_join (MtCli *cli)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; mt_cli_get_word (cli, i) != NULL; i++)
    g_array_append_vals (ids, &(int){ mt_cli_find_character (cli, mt_cli_get_word (cli, i)) }, 1);
  mt_command_join_fight (cli->change, (const int *) (void *) ids->data, ids->len);
  run_order (cli);
}

static void
run_throwaway (MtCli *cli)
{
  MtThrowaway throwaway = { mt_cli_get_word (cli, 0) };

  throwaway.has_initiative = mt_cli_read_int_flag (cli, "initiative", -MT_MAX_INITIATIVE,
                                                   MT_MAX_INITIATIVE, &throwaway.initiative);
  mt_cli_read_int_flag (cli, "health", 1, MT_MAX_TRAIT_VALUE, &throwaway.health);
  cli->character = mt_command_add_throwaway (cli->change, &throwaway);
  run_order (cli);
}

static void
run_keep (MtCli *cli)
{
  mt_command_keep (cli->change, mt_cli_take_character (cli));
}

static void
run_leave (MtCli *cli)
{
  mt_command_leave_fight (cli->change, mt_cli_find_character (cli, mt_cli_get_word (cli, 0)));
  run_order (cli);
}

static void
run_roll_initiative (MtCli *cli)
{
  mt_command_roll_initiative (cli->change, mt_cli_get_flag (cli, "faces"));
  run_order (cli);
}

static void
run_initiative (MtCli *cli)
{
  int initiative = 0;

  if (mt_cli_read_int (cli, mt_cli_get_word (cli, 1), -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE,
                       &initiative))
    mt_command_set_initiative (cli->change, mt_cli_take_character (cli), initiative);
  run_order (cli);
}

static void
run_move (MtCli *cli)
{
  int place = 0;

  if (mt_cli_read_int (cli, mt_cli_get_word (cli, 1), 1, MT_MAX_COMBATANTS, &place))
    mt_command_move_combatant (cli->change, mt_cli_take_character (cli), place - 1);
  run_order (cli);
}

static void
run_next_combatant (MtCli *cli)
{
  mt_command_next_combatant (cli->change);
  run_order (cli);
}

static void
run_end_fight (MtCli *cli)
{
  mt_command_end_fight (cli->change);
}

static void
run_stance (MtCli *cli)
{
  mt_command_set_stance (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1),
                         mt_cli_get_flag (cli, "stop") == NULL);
}

static int
read_amount (MtCli *cli)
{
  int amount = 0;

  mt_cli_read_int (cli, mt_cli_get_word (cli, 1), 0, MT_MAX_TRAIT_VALUE, &amount);
  return amount;
}

static void
run_damage (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);

  mt_command_damage (cli->change, id, read_amount (cli), mt_cli_get_word (cli, 2));
}

static void
run_heal (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);

  mt_command_heal (cli->change, id, read_amount (cli));
}

static void
run_temporary (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);

  mt_command_set_temporary_health (cli->change, id, read_amount (cli));
}

static void
run_deal (MtCli *cli)
{
  const MtRoll *attack = mt_attack_get_pending (cli->change->campaign);

  cli->character = attack != NULL ? mt_attack_get_blow (attack).target : MT_NOBODY;
  mt_command_deal_damage (cli->change, mt_cli_get_word (cli, 0), mt_cli_get_flag (cli, "wound"),
                          mt_cli_get_flag (cli, "faces"));
}

const MtCliCommand mt_cli_fight_commands[] = {
  { "join", "NAME ...", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_join },
  { "throwaway", "NAME [--initiative N] [--health N]", 1, 1, MT_NEEDS_CHANGE, run_throwaway },
  { "keep", "NAME", 1, 1, MT_NEEDS_CHANGE, run_keep },
  { "leave", "NAME", 1, 1, MT_NEEDS_CHANGE, run_leave },
  { "order", "", 0, 0, MT_NEEDS_CAMPAIGN, run_order },
  { "roll-initiative", "[--faces 8,3,10]", 0, 0, MT_NEEDS_CHANGE, run_roll_initiative },
  { "initiative", "NAME N", 2, 2, MT_NEEDS_CHANGE, run_initiative },
  { "move", "NAME PLACE", 2, 2, MT_NEEDS_CHANGE, run_move },
  { "next-combatant", "", 0, 0, MT_NEEDS_CHANGE, run_next_combatant },
  { "end-fight", "", 0, 0, MT_NEEDS_CHANGE, run_end_fight },
  { "stance", "NAME ID [--stop]", 2, 2, MT_NEEDS_CHANGE, run_stance },
  { "damage", "NAME N [KIND]", 2, 3, MT_NEEDS_CHANGE, run_damage },
  { "heal", "NAME N", 2, 2, MT_NEEDS_CHANGE, run_heal },
  { "temporary", "NAME N", 2, 2, MT_NEEDS_CHANGE, run_temporary },
  { "deal", "[AMOUNT] [--wound KIND] [--faces 8,3]", 0, 1, MT_NEEDS_CHANGE, run_deal },
  { NULL },
};
