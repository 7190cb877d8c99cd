/* Commands for play: spends, gains and the clock. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-point-commands.h"
#include "commands/time/mt-end-unit-command.h"

static int
find_feature (MtCli *cli, int id, const char *name)
{
  const MtCharacter *character = mt_campaign_get_character (cli->change->campaign, id);
  g_autofree char *wanted = mt_text_fold (name);

  if (character == NULL)
    return 0;

  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    {
      g_autofree char *label = mt_text_fold (mt_feature_get_label (feature));

      if (g_str_equal (label, wanted))
        return feature->id;
    }
  mt_cli_fail (cli, _ ("%s has no feature “%s”."), character->name, name);
  return 0;
}

/* The places of the dice that "--dice 1,3" names, from 0; NULL without the flag. */
static GArray *
read_chosen_dice (MtCli *cli)
{
  g_auto (GStrv) words = mt_cli_list_flag (cli, "dice");
  GArray *places = NULL;

  if (mt_cli_get_flag (cli, "dice") == NULL)
    return NULL;
  places = g_array_new (FALSE, FALSE, sizeof (guint));
  for (char **word = words; *word != NULL; word++)
    {
      int number = 1;

      mt_cli_read_int (cli, *word, 1, MT_MAX_TRAIT_VALUE, &number);
      g_array_append_vals (places, &(guint){ number - 1 }, 1);
    }
  return places;
}

/* The spends that have gone into the latest roll and its group. */
static guint
count_uses (const MtCampaign *campaign)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);
  guint count = rolls->len == 0 && campaign->roll != NULL ? campaign->roll->uses->len : 0;

  MT_EACH (const MtRoll, roll, rolls)
    count += roll->uses->len;
  return count;
}

static void
run_spend (MtCli *cli)
{
  g_auto (GStrv) options = mt_cli_list_flag (cli, "with");
  g_autoptr (GArray) dice = read_chosen_dice (cli);
  const char *feature = mt_cli_get_flag (cli, "feature");
  const char *on = mt_cli_get_flag (cli, "on");
  MtSpendRequest request = {
    .character = mt_cli_take_character (cli),
    .trait = mt_cli_get_flag (cli, "trait"),
    .options = (const char *const *) options,
    .faces = mt_cli_get_flag (cli, "faces"),
    .dice = dice,
    .note = mt_cli_get_flag (cli, "note"),
    .real_dice = mt_cli_get_flag (cli, "real-dice") != NULL,
    .initiative = mt_cli_get_flag (cli, "initiative") != NULL ? MT_INITIATIVE_ALWAYS
                                                              : MT_INITIATIVE_IF_NO_ROLL,
  };

  request.choice = mt_cli_read_choice (cli, mt_cli_get_word (cli, 1));
  if (on != NULL)
    request.row_of = mt_cli_find_character (cli, on);
  if (feature != NULL)
    request.feature = find_feature (cli, request.character, feature);
  if (cli->error != NULL || !mt_command_spend (cli->change, &request))
    return;

  cli->shows_roll = count_uses (cli->change->campaign) > count_uses (cli->change->before)
                    && cli->change->before->roll != NULL
                    && cli->change->campaign->roll->stamp == cli->change->before->roll->stamp;
}

static void
run_complete (MtCli *cli)
{
  const char *faces = mt_cli_get_flag (cli, "faces");
  const char *result = mt_cli_get_flag (cli, "result");

  if ((faces == NULL) == (result == NULL))
    mt_cli_fail (cli, _ ("Give “--faces” or “--result”, not both."));
  else
    cli->shows_roll = mt_command_complete_roll (cli->change, faces, result);
}

static void
run_refund (MtCli *cli)
{
  mt_command_refund (cli->change, mt_cli_take_character (cli));
}

static void
run_settle (MtCli *cli)
{
  cli->shows_roll = mt_command_settle (cli->change, mt_cli_get_word (cli, 0));
}

static void
run_gain (MtCli *cli)
{
  g_autoptr (GArray) ids = mt_cli_take_receivers (cli);

  MT_EACH_IN_ARRAY (const int, id, ids)
    mt_command_gain (cli->change, *id, mt_cli_get_word (cli, 1));
}

static void
run_dismiss (MtCli *cli)
{
  mt_command_dismiss_overflow (cli->change, mt_cli_take_character (cli));
}

static void
run_next (MtCli *cli)
{
  mt_command_end_unit (cli->change, mt_cli_get_word (cli, 0));
}

const MtCliCommand mt_cli_play_commands[] = {
  { "spend",
    "NAME ID[:POINTS] [--on NAME] [--initiative] [--trait T] [--with A,B] [--feature NAME] [--dice 1,3] [--faces N] [--note TEXT] [--real-dice] [--overrule]",
    2, 2, MT_NEEDS_CHANGE, run_spend },
  { "complete", "[--faces N] [--result R]", 0, 0, MT_NEEDS_CHANGE, run_complete },
  { "refund", "NAME", 1, 1, MT_NEEDS_CHANGE, run_refund },
  { "settle", "[OUTCOME]", 0, 1, MT_NEEDS_CHANGE, run_settle },
  { "gain", "NAME ID [--also NAME] [--overrule]", 2, 2, MT_NEEDS_CHANGE, run_gain },
  { "dismiss", "NAME", 1, 1, MT_NEEDS_CHANGE, run_dismiss },
  { "next", "UNIT", 1, 1, MT_NEEDS_CHANGE, run_next },
  { NULL },
};
