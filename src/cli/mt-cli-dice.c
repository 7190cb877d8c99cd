/* Commands that roll dice, or tell their odds. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "dice/notation/mt-notation.h"
#include "roll/mt-forecast.h"

#define ROLL_OPTIONS                                                                               \
  "[--spend ID[:POINTS]] [--with A,B] [--target N] [--against NAME[:TRAIT]] [--contest NAME]"      \
  " [--overrule]"
#define DICE_OPTIONS "[--faces 8,3,10] [--result R] [--real-dice]"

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

/* The flags are added to @roll_template, which may be NULL. */
static RollArguments
read_roll (MtCli *cli, const MtRollTemplate *roll_template)
{
  g_auto (GStrv) spends = mt_cli_list_flag (cli, "spend");
  g_auto (GStrv) flagged = mt_cli_list_flag (cli, "with");
  g_auto (GStrv) saved = g_strsplit (roll_template != NULL ? roll_template->options : "", ",", -1);
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  const char *against = mt_cli_get_flag (cli, "against");
  const char *rival = mt_cli_get_flag (cli, "contest");
  RollArguments arguments = { .spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice)) };
  MtRollRequest *request = &arguments.request;

  if (!g_str_equal (mt_cli_get_word (cli, 0), MT_NAMELESS))
    request->roller = mt_cli_take_character (cli);
  for (char **word = spends; *word != NULL; word++)
    {
      const MtSpendChoice choice = mt_cli_read_choice (cli, *word);

      g_array_append_val (arguments.spends, choice);
    }
  if (against != NULL && rival != NULL)
    mt_cli_fail (cli, _ ("Give “--against” or “--contest”, not both."));
  else if (against != NULL)
    read_opponent (cli, against, request);
  else if (rival != NULL)
    request->opponent = mt_cli_find_character (cli, rival);
  g_strv_builder_addv (options, (const char **) saved);
  g_strv_builder_addv (options, (const char **) flagged);
  arguments.options = g_strv_builder_end (options);

  request->contested = rival != NULL;
  request->pool = roll_template != NULL ? roll_template->pool : mt_cli_get_word (cli, 1);
  request->options = (const char *const *) arguments.options;
  request->spends = (const MtSpendChoice *) (void *) arguments.spends->data;
  request->n_spends = arguments.spends->len;
  request->target = roll_template != NULL ? roll_template->target : 0;
  request->has_target = mt_cli_read_int_flag (cli, "target", 0, MT_MAX_TARGET, &request->target)
                        || (roll_template != NULL && roll_template->has_target);
  return arguments;
}

static void
roll (MtCli *cli, MtRollRequest *request)
{
  request->faces = mt_cli_get_flag (cli, "faces");
  request->result = mt_cli_get_flag (cli, "result");
  request->real_dice =
      mt_cli_get_flag (cli, "real-dice") != NULL || request->result != NULL
      || (request->faces != NULL
          && mt_campaign_get_option (cli->change->campaign, MT_CAMPAIGN_OPTION_REAL_DICE));
  if (request->faces != NULL && request->result != NULL)
    mt_cli_fail (cli, _ ("Give “--faces” or “--result”, not both."));
  cli->shows_roll = cli->error == NULL && mt_command_roll (cli->change, request);
}

static void
run_roll (MtCli *cli)
{
  g_auto (RollArguments) arguments = read_roll (cli, NULL);

  roll (cli, &arguments.request);
}

static void
run_roll_standard (MtCli *cli)
{
  g_auto (RollArguments) arguments = read_roll (cli, NULL);
  const MtStandardRoll *standard = mt_change_look_up (
      cli->change, cli->change->campaign->game->standard_rolls, mt_cli_get_word (cli, 1),
      _ ("This game has no standard roll “{typed}”. It has: {known}."));
  g_autofree char *pool = NULL;
  int level = 0;

  if (standard == NULL)
    return;
  mt_cli_read_int_flag (cli, "level", 1, MT_MAX_TRAIT_VALUE, &level);
  arguments.request.pool = pool = mt_dice_pool_format_standard (standard, level);
  roll (cli, &arguments.request);
}

/* The roller before the change, so that pointers into the sheet stay valid while the command edits
 * it. */
static const MtCharacter *
find_roller (MtCli *cli)
{
  return mt_campaign_get_character (cli->change->before, mt_cli_take_character (cli));
}

static void
run_roll_saved (MtCli *cli)
{
  const MtCharacter *roller = find_roller (cli);
  const MtSavedRoll *saved =
      roller != NULL ? mt_cli_find_item (cli, roller->saved_rolls, mt_cli_get_word (cli, 1)) : NULL;
  g_auto (RollArguments) arguments = read_roll (cli, (const MtRollTemplate *) saved);

  if (saved == NULL)
    return;
  arguments.request.saved_roll = saved->roll_template.id;
  arguments.request.damage = saved->damage;
  arguments.request.wound = saved->wound;
  roll (cli, &arguments.request);
}

static void
run_stage (MtCli *cli)
{
  const MtCharacter *roller = find_roller (cli);
  const MtExtendedAction *extended_action =
      roller != NULL ? mt_cli_find_item (cli, roller->extended_actions, mt_cli_get_word (cli, 1))
                     : NULL;
  g_auto (RollArguments) arguments = read_roll (cli, (const MtRollTemplate *) extended_action);

  if (extended_action == NULL)
    return;
  arguments.request.extended_action = extended_action->roll_template.id;
  roll (cli, &arguments.request);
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

/* A plain outcome may have an id that is another key of the odds. */
static gboolean
is_taken (const char *id, const MtDiceRules *rules)
{
  return mt_text_list_has (
      (const char *[]){ "success", "mean", rules->boon.id, rules->bane.id, NULL }, id);
}

static void
run_odds (MtCli *cli)
{
  g_auto (RollArguments) arguments = read_roll (cli, NULL);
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
  MT_EACH_IN_ARRAY (const MtOutcomeChance, outcome_chance, forecast->outcome_chances)
    {
      const char *id = outcome_chance->id;

      if (!outcome_chance->is_plain)
        show_chance (cli, id, outcome_chance->label, outcome_chance->chance);
      else if (!is_taken (id, &mt_cli_get_campaign (cli)->game->dice))
        mt_reply_add_fraction (cli->reply, id, outcome_chance->chance.p);
    }
  show_mean (cli, forecast->worth);
  mt_reply_close (cli->reply);
}

static void
run_advise (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  const int id = mt_cli_find_character (cli, mt_cli_get_word (cli, 0));
  g_autoptr (MtRollAmendment) reroll =
      id != MT_NOBODY
          ? mt_open_roll_find_choice (campaign, mt_campaign_get_character (campaign, id), NULL)
          : NULL;
  g_autoptr (GArray) places = reroll != NULL ? mt_roll_amendment_advise (reroll) : NULL;
  g_autoptr (GString) list = g_string_new (NULL);
  MtChance chance;

  if (cli->error == NULL && places == NULL)
    g_set_error (&cli->error, MT_ERROR, MT_ERROR_TIMING,
                 _ ("No roll is open whose dice %s could choose among."), mt_cli_get_word (cli, 0));
  if (places == NULL)
    return;

  mt_reply_open_object (cli->reply, "advice");
  mt_reply_open_list (cli->reply, "dice");
  MT_EACH_IN_ARRAY (const guint, place, places)
    {
      mt_reply_add_number (cli->reply, NULL, (int) *place + 1);
      g_string_append_printf (list, "%s%u", list->len > 0 ? "," : "", *place + 1);
    }
  mt_reply_close (cli->reply);
  mt_reply_say (cli->reply, _ ("Dice to reroll: %s"), list->str);
  if (mt_roll_amendment_get_success (reroll, places, &chance))
    show_chance (cli, "success", _ ("Success"), chance);
  else
    mt_reply_add_text (cli->reply, "success", NULL);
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
  mt_reply_add_text (cli->reply, "read-as", mt_notation_get_text (notation));
  mt_reply_add_number (cli->reply, "total", mt_throw_get_worth (throw).value);
  mt_reply_say (cli->reply, "%s: %d", mt_notation_get_text (notation),
                mt_throw_get_worth (throw).value);
  if (mt_cli_get_flag (cli, "odds") == NULL)
    return;

  worth = mt_notation_get_odds (notation);
  mt_reply_add_flag (cli->reply, "has-odds", worth != NULL);
  if (worth == NULL)
    {
      mt_reply_say (cli->reply, _ ("Exact odds for “%s” would take too long."),
                    mt_notation_get_text (notation));
      return;
    }
  show_mean (cli, worth);
  show_bound (cli, "min", _ ("Least"), mt_distribution_get_min (worth, &bound), &bound);
  show_bound (cli, "max", _ ("Most"), mt_distribution_get_max (worth, &bound), &bound);
}

const MtCliCommand mt_cli_dice_commands[] = {
  { "roll", "NAME POOL " ROLL_OPTIONS " " DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE, run_roll },
  { "roll-saved", "NAME LABEL " ROLL_OPTIONS " " DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE,
    run_roll_saved },
  { "roll-standard", "NAME ID [--level N] " ROLL_OPTIONS " " DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE,
    run_roll_standard },
  { "stage", "NAME LABEL " ROLL_OPTIONS " " DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE, run_stage },
  { "odds", "NAME POOL " ROLL_OPTIONS, 2, 2, MT_NEEDS_CAMPAIGN, run_odds },
  { "advise", "NAME", 1, 1, MT_NEEDS_CAMPAIGN, run_advise },
  { "throw", "NAME EXPRESSION [--faces 8,3,10]", 2, 2, MT_NEEDS_CHANGE, run_throw },
  { "dice", "EXPRESSION [--odds]", 1, 1, MT_NEEDS_NOTHING, run_dice },
  { NULL },
};
