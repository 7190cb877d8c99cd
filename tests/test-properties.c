/* What must hold after any sequence of commands. `-m thorough` plays many more. */

#include "base/mt-int-map.h"
#include "campaign/values/mt-points.h"
#include "commands/rolling/mt-rolling.h"
#include "history/mt-event-text.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"
#include "workspace/mt-workspace-private.h"

#define COMMANDS 240

typedef void (*Play) (MtWorkspace *workspace, GRand *rand);

/* Thousands of commits need not each wait for the disk. */
static MtWorkspace *
open_hasty_table (void)
{
  MtWorkspace *workspace = mt_test_open_workspace ();

  mt_database_run_script (workspace->database, "PRAGMA synchronous = OFF");
  return workspace;
}

static void
play_seeds (const char *game, Play play)
{
  g_autoptr (MtWorkspace) workspace = open_hasty_table ();

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 20 : 1); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      g_test_message ("seed %u", seed);
      mt_test_create_example (workspace, game);
      mt_workspace_set_seed (workspace, seed);
      play (workspace, rand);
      g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
    }
}

/* The change of one random command, after its commit has been tried. */
static MtChange *
run_one (MtWorkspace *workspace, GRand *rand, const MtTestCommand *command)
{
  MtChange *change = mt_workspace_begin (workspace);
  g_autoptr (GError) error = NULL;

  change->overrule = g_rand_int_range (rand, 0, 5) == 0;
  command->run (change, rand);
  if (!mt_workspace_commit (workspace, change, &error) && change->error == NULL)
    g_error ("%s: %s", command->name, error->message);
  return change;
}

static void
assert_points_in_range (const MtCampaign *campaign, const MtCharacter *character)
{
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);

      g_assert_cmpint (points.free, <=, points.current);
      g_assert_cmpint (points.current, >=, 0);
      g_assert_cmpint (points.current, <=, points.max);
      g_assert_cmpint (points.current, ==, mt_int_map_get (character->points, pool->id, 0));
      if (points.is_track)
        g_assert_cmpint (points.current + points.light_marks + points.heavy_marks, ==, points.max);
    }
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    g_assert_cmpint (entry->free, >=, 0);
}

static void
assert_same_base (const MtCharacter *character, const MtCharacter *earlier)
{
  g_assert_cmpuint (character->base->len, ==, earlier->base->len);
  MT_EACH_IN_ARRAY (const MtIntMapEntry, tally, earlier->base)
    g_assert_cmpint (mt_int_map_get (character->base, tally->id, -1), ==, tally->value);
}

static gboolean
has_event (const MtChange *change, MtEventKind kind)
{
  MT_EACH (const MtEvent, event, change->events)
    if (event->kind == kind)
      return TRUE;
  return FALSE;
}

static void
play_for_invariants (MtWorkspace *workspace, GRand *rand)
{
  int refused = 0;

  for (int i = 0; i < COMMANDS; i++)
    {
      const MtTestCommand *command = mt_test_pick_command (rand);
      g_autofree char *before = mt_test_dump (workspace);
      const gint64 step = mt_workspace_find_step (workspace, MT_UNDO);
      g_autoptr (MtChange) change = run_one (workspace, rand, command);
      const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

      if (change->error != NULL)
        {
          refused++;
          mt_test_assert_dump (workspace, before);
          g_assert_cmpint (mt_workspace_find_step (workspace, MT_UNDO), ==, step);
        }
      MT_EACH (const MtCharacter, character, campaign->characters)
        {
          const MtCharacter *earlier = mt_campaign_get_character (change->before, character->id);

          assert_points_in_range (campaign, character);
          if (earlier != NULL && !command->edits_base
              && !has_event (change, MT_EVENT_ROLL_MOVED_TRAIT))
            assert_same_base (character, earlier);
        }
    }
  g_assert_cmpint (refused, >, COMMANDS / 10);
  g_assert_cmpint (refused, <, COMMANDS * 7 / 10);
}

static void
play_and_reload (MtWorkspace *workspace, GRand *rand)
{
  g_autoptr (MtWorkspace) reader = mt_test_open_workspace ();

  for (int i = 0; i < COMMANDS; i++)
    {
      g_autoptr (MtChange) change = run_one (workspace, rand, mt_test_pick_command (rand));
      g_autofree char *dump = mt_test_dump (workspace);

      g_assert_true (mt_workspace_refresh (reader, NULL));
      mt_test_assert_dump (reader, dump);
      g_assert_cmpint (mt_workspace_get_campaign (reader)->last_id, ==,
                       mt_workspace_get_campaign (workspace)->last_id);
    }
}

static void
play_and_undo (MtWorkspace *workspace, GRand *rand)
{
  g_autoptr (GPtrArray) dumps = g_ptr_array_new_with_free_func (g_free);
  const gint64 first_step = mt_workspace_find_step (workspace, MT_UNDO);

  g_ptr_array_add (dumps, mt_test_dump (workspace));
  for (int i = 0; i < COMMANDS; i++)
    {
      g_autoptr (MtChange) change = run_one (workspace, rand, mt_test_pick_command (rand));

      if (change->error != NULL || change->events->len == 0)
        continue;
      /* Now and then play goes on from an undone command. */
      if (g_rand_int_range (rand, 0, 10) == 0)
        mt_test_take_step (workspace, MT_UNDO);
      else
        g_ptr_array_add (dumps, mt_test_dump (workspace));
    }

  for (guint i = dumps->len - 1; i-- > 0;)
    {
      mt_test_take_step (workspace, MT_UNDO);
      mt_test_assert_dump (workspace, dumps->pdata[i]);
    }
  g_assert_cmpint (mt_workspace_find_step (workspace, MT_UNDO), ==, first_step);
  for (guint i = 1; i < dumps->len; i++)
    {
      mt_test_take_step (workspace, MT_REDO);
      mt_test_assert_dump (workspace, dumps->pdata[i]);
    }
}

static void
play_and_check_spends (MtWorkspace *workspace, GRand *rand)
{
  for (int i = 0; i < COMMANDS; i++)
    {
      g_autoptr (MtChange) played = run_one (workspace, rand, mt_test_pick_command (rand));
      const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
      MtSpendRequest request = mt_test_pick_spend (campaign, rand);
      const MtSpend *spend = mt_named_find (campaign->game->spends, request.choice.id);
      g_autoptr (MtChange) change = mt_change_new (campaign, rand);
      g_autoptr (MtCampaign) narrow = mt_campaign_narrow (campaign, &request.character, 1);
      g_autoptr (GError) greyed = NULL;

      change->overrule = g_rand_boolean (rand);
      mt_spend_check (narrow, &request, change->overrule, &greyed);
      if (spend->when == MT_WHEN_BEFORE_OWN_ROLL && !request.real_dice)
        mt_command_roll (change, &(MtRollRequest){ .roller = request.character,
                                                   .pool = "40",
                                                   .spends = &request.choice,
                                                   .n_spends = 1 });
      else
        mt_command_spend (change, &request);

      if (greyed == NULL)
        g_assert_no_error (change->error);
      else
        {
          g_assert_error (change->error, MT_ERROR, greyed->code);
          g_assert_cmpstr (change->error->message, ==, greyed->message);
        }
    }
}

static void
test_points_bases_and_refusals (gconstpointer game)
{
  play_seeds (game, play_for_invariants);
}

static void
test_reload_is_equal (gconstpointer game)
{
  play_seeds (game, play_and_reload);
}

static void
test_undo_and_redo_are_exact (gconstpointer game)
{
  play_seeds (game, play_and_undo);
}

static void
test_buttons_agree_with_commands (gconstpointer game)
{
  play_seeds (game, play_and_check_spends);
}

/* A placeholder without its argument leaves a gap in the line. */
static void
assert_worded (const MtEvent *event, const MtGame *game)
{
  g_autofree char *text = mt_event_describe (event, game);

  if (!g_regex_match_simple ("^[^ :{}][^{}]*[^ :{}]$", text, 0, 0) || strstr (text, "  ") != NULL
      || strstr (text, "()") != NULL)
    g_error ("%s reads: “%s”", mt_event_kind_to_name (event->kind), text);
}

/* The first kind that is not among those @seen, or MT_N_EVENT_KINDS. */
static MtEventKind
find_unseen (const gboolean *seen)
{
  MtEventKind kind = 0;

  while (kind < MT_N_EVENT_KINDS && seen[kind])
    kind++;
  return kind;
}

static void
test_every_event_has_words (void)
{
  g_autoptr (MtWorkspace) workspace = open_hasty_table ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const char *const *games = mt_test_list_games ();
  const guint n_games = g_strv_length ((char **) games);
  gboolean seen[MT_N_EVENT_KINDS] = {
    [MT_EVENT_UNKNOWN] = TRUE,
    [MT_EVENT_IMPORTED] = TRUE,
    [MT_EVENT_REIMPORTED] = TRUE,
    /* These need a catalog, and are tested with game files and knobs. */
    [MT_EVENT_GAME_CHANGED] = TRUE,
    [MT_EVENT_GAME_UPDATED] = TRUE,
    [MT_EVENT_HOUSE_RULE_SET] = TRUE,
    [MT_EVENT_HOUSE_RULE_RESET] = TRUE,
    [MT_EVENT_HOUSE_RULE_DROPPED] = TRUE,
    [MT_EVENT_HOUSE_RULES_CLEARED] = TRUE,
    [MT_EVENT_GROUP_ADDED] = TRUE,
    [MT_EVENT_GROUP_RENAMED] = TRUE,
    [MT_EVENT_GROUP_REMOVED] = TRUE,
    [MT_EVENT_GROUP_MERGED] = TRUE,
    [MT_EVENT_DETAIL_ADDED] = TRUE,
    [MT_EVENT_DETAIL_RENAMED] = TRUE,
    [MT_EVENT_DETAIL_REMOVED] = TRUE,
  };

  mt_workspace_set_seed (workspace, 1);
  for (guint i = 0; i < 20 * n_games && find_unseen (seen) < MT_N_EVENT_KINDS; i++)
    {
      g_autoptr (GPtrArray) entries = NULL;

      mt_test_create_example (workspace, games[i % n_games]);
      for (int count = 0; count < 2 * COMMANDS; count++)
        mt_change_free (run_one (workspace, rand, mt_test_pick_command (rand)));

      entries = mt_workspace_read_history (workspace, G_MAXINT64, G_MAXINT, NULL);
      MT_EACH (const MtHistoryEntry, entry, entries)
        {
          g_assert_cmpint (entry->event->kind, !=, MT_EVENT_UNKNOWN);
          assert_worded (entry->event, mt_workspace_get_campaign (workspace)->game);
          seen[entry->event->kind] = TRUE;
        }
      g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
    }

  /* This also shows that the random commands reach every corner. */
  if (find_unseen (seen) < MT_N_EVENT_KINDS)
    g_test_fail_printf ("No command led to %s", mt_event_kind_to_name (find_unseen (seen)));
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_for_each_game ("/properties/points-bases-and-refusals",
                             test_points_bases_and_refusals);
  mt_test_add_for_each_game ("/properties/reload-is-equal", test_reload_is_equal);
  mt_test_add_for_each_game ("/properties/undo-and-redo-are-exact", test_undo_and_redo_are_exact);
  mt_test_add_for_each_game ("/properties/buttons-agree-with-commands",
                             test_buttons_agree_with_commands);
  g_test_add_func ("/properties/every-event-has-words", test_every_event_has_words);
  return mt_test_run_with_games ();
}
