/* Commands that roll dice, or tell their odds. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "cli/mt-cli-roll-arguments.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-group-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "dice/notation/mt-notation.h"
#include "roll/mt-forecast.h"
#include "roll/mt-teamwork.h"

static void
roll (MtCli *cli, MtRollRequest *request)
{
  cli->shows_roll = mt_cli_read_dice (cli, request) && mt_command_roll (cli->change, request);
}

static void
run_roll (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll (cli, NULL);

  roll (cli, &arguments.request);
}

static void
run_roll_standard (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll (cli, NULL);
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
add_roller (GArray *requests, MtCli *cli, const MtRollRequest *request, const char *name)
{
  MtRollRequest row = *request;

  row.roller = mt_cli_find_character (cli, name);
  g_array_append_val (requests, row);
}

static void
run_roll_group (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll_flags (cli, NULL);
  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (MtRollRequest));

  arguments.request.pool = mt_cli_get_word (cli, 0);
  mt_cli_read_dice (cli, &arguments.request);
  for (guint i = 1; mt_cli_get_word (cli, i) != NULL; i++)
    add_roller (requests, cli, &arguments.request, mt_cli_get_word (cli, i));
  cli->shows_roll =
      cli->error == NULL && mt_command_roll_group (cli->change, requests, arguments.request.faces);
}

static void
force_saves (MtCli *cli, const MtSavedRoll *saved, MtRollRequest request)
{
  g_auto (GStrv) targets = mt_cli_list_whole_flag (cli, "against");
  g_auto (GStrv) forced = mt_forced_save_list_options (cli->change->campaign->game, saved);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (MtRollRequest));
  g_auto (GStrv) options = NULL;
  const int caster = request.roller;

  g_strv_builder_addv (builder, (const char **) forced);
  g_strv_builder_addv (builder, (const char **) request.options);
  options = g_strv_builder_end (builder);
  request.options = (const char *const *) options;
  mt_forced_save_prepare (&request, caster, saved);
  mt_cli_read_dice (cli, &request);
  for (char **name = targets; *name != NULL; name++)
    add_roller (requests, cli, &request, *name);
  cli->shows_roll = cli->error == NULL
                    && mt_command_force_saves (cli->change, caster, saved, requests, request.faces);
}

static void
run_roll_saved (MtCli *cli)
{
  const MtCharacter *roller = find_roller (cli);
  const MtSavedRoll *saved =
      roller != NULL ? mt_cli_find_item (cli, roller->saved_rolls, mt_cli_get_word (cli, 1)) : NULL;
  g_auto (MtRollArguments) arguments = mt_cli_read_roll (cli, (const MtRollTemplate *) saved);

  if (saved == NULL)
    return;
  if (saved->forcing != MT_FORCES_NO_SAVE)
    {
      force_saves (cli, saved, arguments.request);
      return;
    }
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
  g_auto (MtRollArguments) arguments =
      mt_cli_read_roll (cli, (const MtRollTemplate *) extended_action);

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

/* Each helper rolls the leader's pool. */
static void
show_teamwork (MtCli *cli, const MtRollRequest *leader)
{
  g_auto (GStrv) names = mt_cli_list_whole_flag (cli, "helper");
  g_autoptr (GArray) helpers = g_array_new (FALSE, FALSE, sizeof (MtRollRequest));
  MtChance success;

  for (char **name = names; *name != NULL; name++)
    add_roller (helpers, cli, &(MtRollRequest){ .pool = leader->pool, .leader = leader->roller },
                *name);
  if (helpers->len > 0 && cli->error == NULL
      && mt_teamwork_forecast (mt_cli_get_campaign (cli), leader,
                               (const MtRollRequest *) (void *) helpers->data, helpers->len,
                               &success, &cli->error))
    show_chance (cli, "success-with-help", _ ("Success with help"), success);
}

static void
run_odds (MtCli *cli)
{
  g_auto (MtRollArguments) arguments = mt_cli_read_roll (cli, NULL);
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
  show_teamwork (cli, &arguments.request);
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
  { "roll-group",
    "POOL NAME ... [--assist LEADER] [--spend ID[:POINTS]] [--with A,B] [--target N]"
    " [--against NAME[:TRAIT]] [--overrule] [--faces 8,3,10] [--real-dice] [--secret]",
    2, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_roll_group },
  { "roll", "NAME POOL [--assist LEADER] " MT_ROLL_OPTIONS " " MT_DICE_OPTIONS, 2, 2,
    MT_NEEDS_CHANGE, run_roll },
  { "roll-saved", "NAME LABEL " MT_ROLL_OPTIONS " " MT_DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE,
    run_roll_saved },
  { "roll-standard", "NAME ID [--level N] " MT_ROLL_OPTIONS " " MT_DICE_OPTIONS, 2, 2,
    MT_NEEDS_CHANGE, run_roll_standard },
  { "stage", "NAME LABEL " MT_ROLL_OPTIONS " " MT_DICE_OPTIONS, 2, 2, MT_NEEDS_CHANGE, run_stage },
  { "odds", "NAME POOL [--helper NAME] " MT_ROLL_OPTIONS, 2, 2, MT_NEEDS_CAMPAIGN, run_odds },
  { "advise", "NAME", 1, 1, MT_NEEDS_CAMPAIGN, run_advise },
  { "throw", "NAME EXPRESSION [--faces 8,3,10] [--secret]", 2, 2, MT_NEEDS_CHANGE, run_throw },
  { "dice", "EXPRESSION [--odds]", 1, 1, MT_NEEDS_NOTHING, run_dice },
  { NULL },
};
