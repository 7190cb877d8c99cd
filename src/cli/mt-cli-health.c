/* Commands for damage, healing, and the rolls between a hit and its wound. */

#include "base/mt-each.h"
#include "cli/mt-cli-roll-arguments.h"
#include "commands/entries/mt-concentration.h"
#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-due-rolls.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/sheet/mt-rests.h"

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
  g_autoptr (GArray) ids = mt_cli_take_receivers (cli);

  MT_EACH_IN_ARRAY (const int, id, ids)
    mt_command_damage (cli->change, *id, read_amount (cli), mt_cli_get_word (cli, 2));
}

static void
run_heal (MtCli *cli)
{
  g_autoptr (GArray) ids = mt_cli_take_receivers (cli);

  MT_EACH_IN_ARRAY (const int, id, ids)
    mt_command_heal (cli->change, *id, read_amount (cli));
}

static void
run_temporary (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);

  mt_command_set_temporary_health (cli->change, id, read_amount (cli));
}

static void
take_target (MtCli *cli)
{
  const MtRoll *attack = mt_attack_get_pending (cli->change->campaign);

  cli->character = attack != NULL ? mt_attack_get_blow (attack).target : MT_NOBODY;
}

static void
run_defend (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll_flags (cli, NULL);

  take_target (cli);
  arguments.request.pool = mt_cli_get_word (cli, 0);
  cli->shows_roll = mt_cli_read_dice (cli, &arguments.request)
                    && mt_command_roll_step (cli->change, MT_STEP_DEFENCE, &arguments.request);
}

static void
run_deal (MtCli *cli)
{
  const MtDealRequest request = {
    .amount = mt_cli_get_word (cli, 0),
    .wound = mt_cli_get_flag (cli, "wound"),
    .faces = mt_cli_get_flag (cli, "faces"),
    .soak_faces = mt_cli_get_flag (cli, "soak-faces"),
    /* Whoever gives an amount has worked it out. */
    .ignores_armor = mt_cli_get_word (cli, 0) != NULL,
  };

  take_target (cli);
  mt_command_deal_damage (cli->change, &request);
}

static void
run_affinity (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);
  const int flags = (mt_cli_get_flag (cli, "resistant") != NULL ? MT_AFFINITY_RESISTANT : 0)
                    | (mt_cli_get_flag (cli, "immune") != NULL ? MT_AFFINITY_IMMUNE : 0)
                    | (mt_cli_get_flag (cli, "vulnerable") != NULL ? MT_AFFINITY_VULNERABLE : 0);

  mt_command_set_affinities (cli->change, id, mt_cli_get_word (cli, 1), flags);
}

static void
run_hit_die (MtCli *cli)
{
  mt_command_spend_hit_die (cli->change, mt_cli_take_character (cli),
                            mt_cli_get_flag (cli, "faces"));
}

static void
run_concentrate (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll (cli, NULL);

  if (cli->error == NULL && arguments.request.roller != MT_NOBODY
      && mt_cli_get_flag (cli, "stop") != NULL)
    mt_concentration_end (cli->change, arguments.request.roller);
  else
    cli->shows_roll =
        mt_cli_read_dice (cli, &arguments.request)
        && mt_command_roll_due (cli->change, MT_DUE_CONCENTRATION, &arguments.request);
}

const MtCliCommand mt_cli_health_commands[] = {
  { "damage", "NAME N [KIND] [--also NAME]", 2, 3, MT_NEEDS_CHANGE, run_damage },
  { "heal", "NAME N [--also NAME]", 2, 2, MT_NEEDS_CHANGE, run_heal },
  { "temporary", "NAME N", 2, 2, MT_NEEDS_CHANGE, run_temporary },
  { "defend",
    "[POOL] [--spend ID[:POINTS]] [--with A,B] [--target N] [--overrule] " MT_DICE_OPTIONS, 0, 1,
    MT_NEEDS_CHANGE, run_defend },
  { "deal", "[AMOUNT] [--wound KIND] [--faces 8,3] [--soak-faces 8,3]", 0, 1, MT_NEEDS_CHANGE,
    run_deal },
  { "affinity", "NAME TYPE [--resistant] [--immune] [--vulnerable]", 2, 2, MT_NEEDS_CHANGE,
    run_affinity },
  { "hit-die", "NAME [--faces N]", 1, 1, MT_NEEDS_CHANGE, run_hit_die },
  { "concentrate", "NAME [--stop] [--with A,B] " MT_DICE_OPTIONS, 1, 1, MT_NEEDS_CHANGE,
    run_concentrate },
  { NULL },
};
