/* Commands for play: rolls, spends, gains, boosts and the clock. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "play/mt-boosts.h"
#include "play/mt-clock.h"
#include "play/mt-gains.h"
#include "play/mt-open-roll.h"
#include "play/mt-points.h"
#include "play/mt-refund.h"
#include "play/mt-rolling.h"
#include "play/mt-roster-commands.h"
#include "play/mt-spends.h"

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

static MtSpendChoice
read_choice (MtCli *cli, const char *word)
{
  const char *points = NULL;
  g_autofree char *id = mt_cli_split (word, ':', &points);
  MtSpendChoice choice = { g_intern_string (id) };

  if (points != NULL)
    mt_cli_read_int (cli, points, 1, MT_MAX_TRAIT_VALUE, &choice.points);
  return choice;
}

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
      const MtSpendChoice choice = read_choice (cli, *word);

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
  request->real_dice = mt_cli_get_flag (cli, "real-dice") != NULL || request->result != NULL;
  if (request->faces != NULL && request->result != NULL)
    mt_cli_fail (cli, _ ("Give “--faces” or “--result”, not both."));
  cli->shows_roll = cli->error == NULL && mt_command_roll (cli->change, request);
}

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

static void
run_spend (MtCli *cli)
{
  g_auto (GStrv) options = mt_cli_list_flag (cli, "with");
  const char *feature = mt_cli_get_flag (cli, "feature");
  const MtRoll *open = mt_campaign_get_open_roll (cli->change->before);
  MtSpendRequest request = {
    .character = mt_cli_take_character (cli),
    .trait = mt_cli_get_flag (cli, "trait"),
    .options = (const char *const *) options,
    .faces = mt_cli_get_flag (cli, "faces"),
    .note = mt_cli_get_flag (cli, "note"),
    .real_dice = mt_cli_get_flag (cli, "real-dice") != NULL,
  };
  const MtRoll *roll = NULL;

  request.choice = read_choice (cli, mt_cli_get_word (cli, 1));
  if (feature != NULL)
    request.feature = find_feature (cli, request.character, feature);
  if (cli->error != NULL || !mt_command_spend (cli->change, &request))
    return;

  roll = cli->change->campaign->roll;
  cli->shows_roll = open != NULL && roll->stamp == open->stamp && roll->uses->len > open->uses->len;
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
  mt_command_gain (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1));
}

static void
run_dismiss (MtCli *cli)
{
  mt_command_dismiss_overflow (cli->change, mt_cli_take_character (cli));
}

/* Reads "resolve+2", "animal-ken-1" or "strength=19". Returns the trait. */
static char *
read_effect (MtCli *cli, const char *word, MtBoostRequest *request)
{
  g_autoptr (GString) effect = g_string_new (word);
  const char *sign = NULL;

  g_string_replace (effect, "−", "-", 0);
  sign = strpbrk (effect->str, "=+");
  if (sign == NULL)
    sign = strrchr (effect->str, '-');
  if (sign == NULL)
    {
      mt_cli_fail (cli, _ ("“%s” needs the form TRAIT+N, TRAIT-N or TRAIT=N."), word);
      return NULL;
    }

  request->kind = *sign == '=' ? MT_BOOST_SET : MT_BOOST_ADD;
  mt_cli_read_int (cli, sign + 1, *sign == '=' ? 0 : 1, MT_MAX_TRAIT_VALUE, &request->amount);
  if (*sign == '-')
    request->amount = -request->amount;
  return g_strndup (effect->str, sign - effect->str);
}

static void
run_boost (MtCli *cli)
{
  const int id = mt_cli_take_character (cli);
  const char *length = mt_cli_get_flag (cli, "for");
  MtBoostRequest request = { .label = mt_cli_get_flag (cli, "label"), .length = 1 };
  g_autofree char *trait = read_effect (cli, mt_cli_get_word (cli, 1), &request);
  g_autofree char *count = length != NULL ? mt_cli_split (length, ':', &request.unit) : NULL;

  if (request.unit != NULL)
    mt_cli_read_int (cli, count, 1, MT_MAX_BOOST_LENGTH, &request.length);
  else
    request.unit = length;

  request.trait = trait;
  if (cli->error == NULL)
    mt_command_boost (cli->change, id, &request);
}

static void
run_unboost (MtCli *cli)
{
  mt_command_remove_boosts_named (cli->change, mt_cli_take_character (cli),
                                  mt_cli_get_word (cli, 1));
}

static void
run_next (MtCli *cli)
{
  mt_command_end_unit (cli->change, mt_cli_get_word (cli, 0));
}

const MtCliCommand mt_cli_play_commands[] = {
  { "roll", "NAME POOL " ROLL_OPTIONS " [--faces 8,3,10] [--result R] [--real-dice]", 2, 2,
    MT_NEEDS_CHANGE, run_roll },
  { "spend",
    "NAME ID[:POINTS] [--trait T] [--with A,B] [--feature NAME] [--faces N] [--note TEXT] [--real-dice] [--overrule]",
    2, 2, MT_NEEDS_CHANGE, run_spend },
  { "complete", "[--faces N] [--result R]", 0, 0, MT_NEEDS_CHANGE, run_complete },
  { "refund", "NAME", 1, 1, MT_NEEDS_CHANGE, run_refund },
  { "settle", "[OUTCOME]", 0, 1, MT_NEEDS_CHANGE, run_settle },
  { "gain", "NAME ID [--overrule]", 2, 2, MT_NEEDS_CHANGE, run_gain },
  { "dismiss", "NAME", 1, 1, MT_NEEDS_CHANGE, run_dismiss },
  { "boost", "NAME TRAIT+N [--for [N:]UNIT] [--label TEXT]", 2, 2, MT_NEEDS_CHANGE, run_boost },
  { "unboost", "NAME LABEL", 2, 2, MT_NEEDS_CHANGE, run_unboost },
  { "next", "UNIT", 1, 1, MT_NEEDS_CHANGE, run_next },
  { NULL },
};
