/* Whatever an archive holds, it gives a clear message or a campaign that can be played.
 * `-m thorough` tries many more. */

#include "campaign/mt-campaign-validation.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-spends.h"
#include "export/mt-printed-sheet.h"
#include "mt-test-archive.h"

#define INES "Ines Okafor"

typedef struct
{
  const char *pattern;
  const char *replacement;
  const char *message;
} Fault;

static const Fault faults[] = {
  { "\"version\": 2", "\"version\": 999", "newer Mettle" },
  { "\"version\": 2", "\"version\": \"1\"", "version: This must be a whole number" },
  { "\"kind\": \"campaign\"", "\"kind\": \"character\"", "one character" },
  { "\"kind\": \"campaign\"", "\"kind\": \"party\"", "“party” is not one of" },
  { "\"game\": \"wod\"", "\"game\": \"chess\"", "no game “chess”" },
  { "\"game\": \"wod\",", "", "campaign.game: This key is missing" },
  { "\"game\":", "\"deleted_at\": 1, \"game\":", "campaign.deleted_at: There is no such key" },
  { "\"game\":", "\"undo\": [], \"game\":", "campaign.undo: There is no such key" },
  { "\"last_id\": \\d+", "\"last_id\": 1", "last_id" },
  { "\"last_id\": \\d+", "\"last_id\": 2147483647", "last_id: This must be from 0 to" },
  { "\"name\": \"Night Shift\"", "\"name\": \" \"", "cannot be empty" },
  { "\"name\": \"Bo\"", "\"name\": \"ines okafor\"", "Two characters are called" },
  { "\"name\": \"Bo\"", "\"name\": \"-\"", "nameless opponent" },
  { "\"name\": \"Bo\"", "\"name\": \"B\\no\"", "line breaks" },
  { "\"id\": \\d+,\\s*\"name\": \"Bo\"", "\"id\": 1, \"name\": \"Bo\"", "repeats" },
  { "\"wits\": 2", "\"wits\": -1", "campaign.characters[0].traits.wits: This must be from 0" },
  { "\"wits\": 2", "\"wits\": 2.5", "wits: This must be a whole number" },
  { "\"entries\": \\[", "\"entries\": [7, ", "list of objects" },
  { "\"kind\": \"boost\"", "\"kind\": \"times\"", "entries[0].kind: “times” is not one of" },
  { "add\\|resolve", "add|", "effect that cannot be read" },
  { "\"game\":",
    "\"combatants\": [{\"combatant\": 77, \"has_initiative\": 0, \"initiative\": 0, \"acting\": 0}], \"game\":",
    "in the fight" },
  { "\"game\":",
    "\"campaign_games\": [{\"game\": \"wod\", \"file\": \"{}\", \"house_rules\": \"[1\"}], \"game\":",
    "rules cannot be read" },
  { "\"roller\": \\d+", "\"roller\": 77", "not in the campaign" },
  { "\"parent\": 0", "\"parent\": 9", "Die 3 " },
  { "\"face\": 3", "\"face\": 11", "Die 2 " },
  { "\"portrait\": \"", "\"portrait\": \"0", "portrait of “" INES "” is missing" },
  { "\"iVBORw0KGgo", "\"iVBORw0KGgoAAAA", "portrait of “" INES "” is missing or damaged" },
  { "}\\s*$", "", "ends too early" },
};

static MtWorkspace *
open_rolled_example (void)
{
  MtWorkspace *workspace = mt_test_open_example ("wod");

  mt_test_add (workspace, "Bo");
  mt_test_give_portrait (workspace, INES, 4);
  mt_test_run (workspace, "roll Bo 2 --faces 10,3,8");
  return workspace;
}

static void
assert_refused (MtWorkspace *workspace, const char *text, const char *message)
{
  g_autofree char *before = mt_test_dump (workspace);
  g_autoptr (GPtrArray) campaigns = NULL;
  GError *error = NULL;

  g_assert_null (mt_test_try_import (workspace, text, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, message);
  mt_test_assert_dump (workspace, before);
  campaigns = mt_workspace_list_campaigns (workspace, NULL);
  g_assert_cmpuint (campaigns->len, ==, 1);
}

static void
test_messages (void)
{
  g_autoptr (MtWorkspace) workspace = open_rolled_example ();
  g_autofree char *text = mt_test_export (workspace, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *faulty = mt_test_replace (text, faults[i].pattern, faults[i].replacement);

      g_test_message ("%s", faults[i].replacement);
      assert_refused (workspace, faulty, faults[i].message);
    }
}

static void
test_limits (void)
{
  g_autoptr (MtWorkspace) workspace = open_rolled_example ();
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autofree char *essay = g_strnfill (100001, 'a');
  g_autofree char *wordy = mt_test_replace (text, "Found the same[^\"]*", essay);
  g_autoptr (GString) traits = g_string_new (NULL);
  g_autofree char *crowded = NULL;
  g_autofree char *huge = NULL;

  assert_refused (workspace, wordy,
                  "details.notes: The length of this text must be from 0 to 100000");

  for (int i = 0; i < 10000; i++)
    g_string_append_printf (traits, "\"trait-%d\": 1, ", i);
  g_string_append (traits, "\"wits\"");
  crowded = mt_test_replace (text, "\"wits\"", traits->str);
  assert_refused (workspace, crowded, "traits: This may hold at most 10000 entries");

  g_string_assign (traits, "{\"a\": [");
  for (int i = 0; i < MT_JSON_MAX_VALUES; i++)
    g_string_append (traits, "0,");
  assert_refused (workspace, traits->str, "more than 5000000 values");

  mt_test_give_portrait (workspace, "Bo", 1025);
  huge = mt_test_export (workspace, NULL);
  assert_refused (workspace, huge, "1024 × 1024");
}

static void
test_cancel (void)
{
  g_autoptr (MtWorkspace) workspace = open_rolled_example ();
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autoptr (MtJson) json = mt_json_parse (text, strlen (text), NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (mt_archive_recognise (json));
  g_cancellable_cancel (cancellable);
  g_assert_null (mt_archive_read (json, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
use_campaign (MtWorkspace *workspace, GRand *rand)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  if (campaign->characters->len > 0 && g_rand_int_range (rand, 0, 4) == 0)
    mt_pages_free (
        mt_print_sheet (mt_paper_get_usual (), campaign, campaign->characters->pdata[0], NULL));
  mt_test_run (workspace, "--json list");
  mt_test_run (workspace, "history");
  mt_test_play (workspace, rand, 12);
  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
}

static void
test_fuzz (gconstpointer game)
{
  int accepted = 0;
  int tried = 0;

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 20 : 1); seed++)
    {
      g_autoptr (MtWorkspace) workspace = mt_test_open_example (game);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *text = NULL;

      g_test_message ("seed %u", seed);
      mt_test_play (workspace, rand, 60);
      text = mt_test_export (workspace, NULL);
      for (int i = 0; i < 24; i++, tried++)
        {
          g_autofree char *mutant = mt_test_mutate_archive (text, rand);
          g_autoptr (GError) error = NULL;
          g_autoptr (MtArchiveOutcome) outcome = mt_test_try_import (workspace, mutant, &error);

          accepted += outcome != NULL;
          if (outcome != NULL)
            use_campaign (workspace, rand);
          else
            {
              g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
              g_assert_true (g_utf8_validate (error->message, -1, NULL));
            }
        }
    }
  g_assert_cmpint (accepted, >, tried / 10);
  g_assert_cmpint (accepted, <, tried * 9 / 10);
}

/* Each spend after the roll tells a chance that can be, and is made or refused. */
static void
amend_latest_roll (const MtCampaign *campaign, GRand *rand)
{
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    {
      g_autoptr (MtRollAmendment) amendment =
          mt_roll_amendment_new (campaign->roll, spend, campaign->game);
      g_autoptr (MtChange) change = mt_change_new (campaign, rand);
      MtChance chance;

      if (amendment != NULL && mt_roll_amendment_get_success (amendment, NULL, &chance))
        g_assert_true (chance.p >= 0 && chance.p <= 1);
      change->overrule = TRUE;
      if (mt_command_spend (change, &(MtSpendRequest){ .character = campaign->roll->roller,
                                                       .choice = { spend->id } }))
        g_assert_true (mt_campaign_validate (change->campaign, NULL));
      else
        g_assert_nonnull (change->error);
    }
}

/* @text with the value of @key changed in one of the latest roll's dice. */
static char *
edit_die (const char *text, const char *key, const char *value, int place)
{
  g_autofree char *pattern =
      g_strdup_printf ("\"roll_dice\": \\[(?:[^}]*}){%d}[^}]*?\\K\"%s\": [^,}]*", place, key);
  g_autofree char *member = g_strdup_printf ("\"%s\": %s", key, value);

  return g_regex_match_simple (pattern, text, 0, 0) ? mt_test_replace (text, pattern, member)
                                                    : NULL;
}

static void
test_odd_dice (gconstpointer id)
{
  static const char *const edits[][2] = {
    { "dice_group", "-9" },     { "dice_group", "-1" },    { "dice_group", "0" },
    { "dice_group", "1" },      { "dice_group", "999" },   { "sides", "1000" },
    { "sides", "2" },           { "kind", "\"ghost\"" },   { "reading", "\"symbols\"" },
    { "reading", "\"sum\"" },   { "worth", "-1000" },      { "cause", "\"added\"" },
    { "fate", "\"rerolled\"" }, { "fate", "\"dropped\"" },
  };
  g_autoptr (MtWorkspace) workspace = mt_test_open_example (id);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const MtGame *game = mt_workspace_get_campaign (workspace)->game;
  const gboolean has_advantage = mt_named_find (game->dice.options, "advantage") != NULL;
  g_autofree char *roll =
      g_strdup_printf ("--seed 2 roll Odd 4 %s %s", game->dice.takes_target ? "--target 30" : "",
                       has_advantage ? "--with advantage" : "");
  g_autofree char *fill =
      g_strdup_printf ("set Odd %s=2", ((const MtPointPool *) game->pools->pdata[0])->id);
  g_autofree char *text = NULL;
  int last = 0;
  int accepted = 0;

  mt_test_add (workspace, "Odd");
  mt_test_run (workspace, fill);
  mt_test_run (workspace, roll);
  g_assert_nonnull (mt_campaign_get_open_roll (mt_workspace_get_campaign (workspace)));
  last = (int) mt_workspace_get_campaign (workspace)->roll->throw->dice->len - 1;
  text = mt_test_export (workspace, NULL);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *edited = edit_die (text, edits[i / 2][0], edits[i / 2][1], i % 2 ? last : 0);
      g_autoptr (GError) error = NULL;
      g_autoptr (MtArchiveOutcome) outcome =
          edited != NULL ? mt_test_try_import (workspace, edited, &error) : NULL;

      if (error != NULL)
        g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
      if (outcome == NULL)
        continue;
      accepted++;
      amend_latest_roll (mt_workspace_get_campaign (workspace), rand);
    }
  g_assert_cmpint (accepted, >, G_N_ELEMENTS (edits));
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/archive/faults/messages", test_messages);
  g_test_add_func ("/archive/faults/limits", test_limits);
  g_test_add_func ("/archive/faults/cancel", test_cancel);
  g_test_add_data_func ("/archive/faults/odd-dice/destiny", "destiny", test_odd_dice);
  g_test_add_data_func ("/archive/faults/odd-dice/v5", "v5", test_odd_dice);
  g_test_add_data_func ("/archive/faults/odd-dice/fate", "fate", test_odd_dice);
  g_test_add_data_func ("/archive/faults/odd-dice/savage-worlds", "savage-worlds", test_odd_dice);
  g_test_add_data_func ("/archive/faults/odd-dice/year-zero", "year-zero", test_odd_dice);
  mt_test_add_for_each_game ("/archive/fuzz", test_fuzz);
  return mt_test_run_with_games ();
}
