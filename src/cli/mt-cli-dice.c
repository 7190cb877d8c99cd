/* Commands that roll dice, or tell their odds. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "dice/mt-notation.h"
#include "play/mt-forecast.h"
#include "play/mt-rolling.h"
#include "play/mt-roster-commands.h"

#define ROLL_OPTIONS                                                                               \
  "[--spend ID[:POINTS]] [--with A,B] [--target N] [--against NAME[:TRAIT]] [--overrule]"

/* A request, and the memory that it points into. */
typedef struct
{
  MtRollRequest request;
  GStrv options;
  GArray *spends;
} RollArguments;

static void
roll_arguments_clear (RollArguments *arguments)
{
  g_strfreev (arguments->options);
  g_array_unref (arguments->spends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RollArguments, roll_arguments_clear)

/* A name may hold a colon itself, so the whole word is tried first. */
static void
read_opponent (MtCli *cli, const char *word, MtRollRequest *request)
{
  const char *colon = mt_campaign_find_character (mt_cli_get_campaign (cli), word) == NULL
                          ? strrchr (word, ':')
                          : NULL;
  g_autofree char *name = colon != NULL ? g_strndup (word, colon - word) : g_strdup (word);

  request->opponent = mt_cli_find_character (cli, name);
  request->opposing_trait = colon != NULL ? colon + 1 : NULL;
}

static RollArguments
read_roll (MtCli *cli)
{
  g_auto (GStrv) spends = mt_cli_list_flag (cli, "spend");
  const char *target = mt_cli_get_flag (cli, "target");
  const char *against = mt_cli_get_flag (cli, "against");
  RollArguments arguments = { .options = mt_cli_list_flag (cli, "with"),
                              .spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice)) };
  MtRollRequest *request = &arguments.request;

  if (!g_str_equal (mt_cli_get_word (cli, 0), MT_NAMELESS))
    request->roller = mt_cli_take_character (cli);
  for (char **word = spends; *word != NULL; word++)
    {
      const MtSpendChoice choice = mt_cli_read_choice (cli, *word);

      g_array_append_val (arguments.spends, choice);
    }
  if (against != NULL)
    read_opponent (cli, against, request);

  request->pool = mt_cli_get_word (cli, 1);
  request->options = (const char *const *) arguments.options;
  request->spends = (const MtSpendChoice *) (void *) arguments.spends->data;
  request->n_spends = arguments.spends->len;
  request->has_target =
      target != NULL && mt_cli_read_int (cli, target, 0, MT_MAX_TARGET, &request->target);
  return arguments;
}

static void
run_roll (MtCli *cli)
{
  g_auto (RollArguments) arguments = read_roll (cli);
  MtRollRequest *request = &arguments.request;

  request->faces = mt_cli_get_flag (cli, "faces");
  request->result = mt_cli_get_flag (cli, "result");
  request->real_dice =
      mt_cli_get_flag (cli, "real-dice") != NULL || request->result != NULL
      || (request->faces != NULL
          && mt_campaign_get_setting (cli->change->campaign, MT_SETTING_REAL_DICE));
  if (request->faces != NULL && request->result != NULL)
    mt_cli_fail (cli, _ ("Give “--faces” or “--result”, not both."));
  cli->shows_roll = cli->error == NULL && mt_command_roll (cli->change, request);
}

static void
run_throw (MtCli *cli)
{
  const int id =
      g_str_equal (mt_cli_get_word (cli, 0), MT_NAMELESS) ? MT_NOBODY : mt_cli_take_character (cli);

  cli->shows_roll =
      mt_command_throw (cli->change, id, mt_cli_get_word (cli, 1), mt_cli_get_flag (cli, "faces"));
}

static void
show_chance (MtCli *cli, const char *id, const char *label, MtChance chance)
{
  g_autofree char *percent = mt_chance_format (chance);

  mt_reply_add_fraction (cli->reply, id, chance.p);
  mt_reply_say (cli->reply, "%s: %s", label, percent);
}

static void
show_mean (MtCli *cli, const MtDistribution *worth)
{
  mt_reply_add_fraction (cli->reply, "mean", mt_distribution_get_mean (worth));
  mt_reply_say (cli->reply, _ ("Mean: %.2f"), mt_distribution_get_mean (worth));
}

static void
run_odds (MtCli *cli)
{
  g_auto (RollArguments) arguments = read_roll (cli);
  g_autoptr (MtForecast) forecast =
      cli->error == NULL
          ? mt_forecast_new (mt_cli_get_campaign (cli), &arguments.request, &cli->error)
          : NULL;

  if (forecast == NULL)
    return;
  if (forecast->worth == NULL)
    {
      mt_cli_fail (cli, _ ("Exact odds for “%s” would take too long."), arguments.request.pool);
      return;
    }

  mt_reply_open_object (cli->reply, "odds");
  if (forecast->goal.has_target)
    show_chance (cli, "success", _ ("Success"), forecast->success);
  else
    mt_reply_add_text (cli->reply, "success", NULL);
  MT_EACH_IN_ARRAY (const MtProspect, prospect, forecast->prospects)
    show_chance (cli, prospect->id, prospect->label, prospect->chance);
  show_mean (cli, forecast->worth);
  mt_reply_close (cli->reply);
}

static void
show_bound (MtCli *cli, const char *key, const char *label, gboolean exists, const int *bound)
{
  if (exists)
    {
      mt_reply_add_number (cli->reply, key, *bound);
      mt_reply_say (cli->reply, "%s: %d", label, *bound);
    }
  else
    mt_reply_add_text (cli->reply, key, NULL);
}

static void
run_dice (MtCli *cli)
{
  g_autoptr (MtNotation) notation = mt_notation_parse (mt_cli_get_word (cli, 0), NULL, &cli->error);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (cli->rand);
  g_autoptr (MtDistribution) worth = NULL;
  g_autoptr (MtThrow) throw = NULL;
  int bound = 0;

  if (notation == NULL)
    return;

  throw = mt_notation_throw (notation, source);
  mt_reply_add_text (cli->reply, "read-as", mt_notation_get_spelling (notation));
  mt_reply_add_number (cli->reply, "total", mt_throw_get_worth (throw).value);
  mt_reply_say (cli->reply, "%s: %d", mt_notation_get_spelling (notation),
                mt_throw_get_worth (throw).value);
  if (mt_cli_get_flag (cli, "odds") == NULL)
    return;

  worth = mt_notation_get_odds (notation);
  mt_reply_add_flag (cli->reply, "has-odds", worth != NULL);
  if (worth == NULL)
    {
      mt_reply_say (cli->reply, _ ("Exact odds for “%s” would take too long."),
                    mt_notation_get_spelling (notation));
      return;
    }
  show_mean (cli, worth);
  show_bound (cli, "min", _ ("Least"), mt_distribution_get_min (worth, &bound), &bound);
  show_bound (cli, "max", _ ("Most"), mt_distribution_get_max (worth, &bound), &bound);
}

const MtCliCommand mt_cli_dice_commands[] = {
  { "roll", "NAME POOL " ROLL_OPTIONS " [--faces 8,3,10] [--result R] [--real-dice]", 2, 2,
    MT_NEEDS_CHANGE, run_roll },
  { "odds", "NAME POOL " ROLL_OPTIONS, 2, 2, MT_NEEDS_CAMPAIGN, run_odds },
  { "throw", "NAME EXPRESSION [--faces 8,3,10]", 2, 2, MT_NEEDS_CHANGE, run_throw },
  { "dice", "EXPRESSION [--odds]", 1, 1, MT_NEEDS_NOTHING, run_dice },
  { NULL },
};
