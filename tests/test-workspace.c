/* Undo, campaigns and the history, as both front ends reach them. */

#include "campaign/values/mt-points.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "commands/sheet/mt-gain-command.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "commands/time/mt-end-unit-command.h"
#include "support/mt-test-workspace.h"

static const char *
get_name (MtWorkspace *workspace)
{
  return mt_workspace_get_campaign (workspace)->name;
}

static guint
count_campaigns (MtWorkspace *workspace)
{
  g_autoptr (GPtrArray) entries = mt_workspace_list_campaigns (workspace, NULL);

  return entries->len;
}

static void
test_undo_after_a_restart (void)
{
  MtWorkspace *first = mt_test_start_workspace ("wod");
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  mt_test_run (first, "add Ida");
  mt_test_run (first, "boost Ida resolve+2 --for 1:turn");
  mt_test_run (first, "spend Ida power");
  before = mt_test_dump (first);
  mt_test_run (first, "next turn");
  after = mt_test_dump (first);
  g_assert_cmpstr (before, !=, after);
  g_assert_finalize_object (first);

  workspace = mt_test_open_workspace ();
  mt_test_take_step (workspace, MT_UNDO);
  mt_test_assert_dump (workspace, before);
  g_object_unref (workspace);

  workspace = mt_test_open_workspace ();
  mt_test_take_step (workspace, MT_REDO);
  mt_test_assert_dump (workspace, after);
}

static void
test_undo_depth (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const MtCampaign *campaign = NULL;

  for (int i = 0; i < MT_UNDO_DEPTH + 2; i++)
    {
      MtChange *change = mt_workspace_begin (workspace);

      mt_command_end_unit (change, "turn");
      mt_test_commit (workspace, change);
    }
  while (mt_workspace_find_step (workspace, MT_UNDO) != 0)
    mt_test_take_step (workspace, MT_UNDO);

  campaign = mt_workspace_get_campaign (workspace);
  g_assert_cmpint (mt_campaign_get_clock (campaign, mt_game_get_turn (campaign->game)), ==, 3);
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 1 + MT_UNDO_DEPTH + 2);
}

static void
test_only_a_change_clears_redo (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  g_autoptr (MtChange) refused = NULL;
  GError *error = NULL;

  mt_test_add (workspace, "Max");
  mt_test_take_step (workspace, MT_UNDO);
  refused = mt_workspace_begin (workspace);
  mt_command_gain (refused, id, "rest");
  g_assert_false (mt_workspace_commit (workspace, refused, NULL));
  mt_test_run (workspace, "set Ida wits=1");
  g_assert_cmpint (mt_workspace_find_step (workspace, MT_REDO), !=, 0);

  mt_test_add (workspace, "Zed");
  g_assert_null (mt_workspace_take_step (workspace, MT_REDO, &error));
  mt_test_take_error (&error, MT_ERROR_NOT_APPLICABLE, "redo");
}

static void
test_ids_are_never_used_twice (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int undone = mt_test_add (workspace, "Ida");

  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpint (mt_test_add (workspace, "Max"), >, undone);
}

/* Returns the step, as a text field would keep it. */
static gint64
type_notes (MtWorkspace *workspace, gint64 step, const char *text)
{
  const int id = mt_test_find (workspace, "Ida")->id;
  MtChange *change = mt_workspace_begin_again (workspace, step);

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, text);
  mt_test_commit (workspace, change);
  return mt_workspace_find_step (workspace, MT_UNDO);
}

static const char *
get_notes (MtWorkspace *workspace)
{
  return mt_texts_get (mt_test_find (workspace, "Ida")->details, MT_DETAIL_NOTES);
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_add (workspace, "Ida");
  type_notes (workspace, type_notes (workspace, type_notes (workspace, 0, "O"), "Ow"), "Owes");
  g_assert_cmpstr (get_notes (workspace), ==, "Owes");
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 3);
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpstr (get_notes (workspace), ==, "");
}

static void
test_typing_after_another_command_is_a_new_step (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  gint64 step = 0;

  mt_test_add (workspace, "Ida");
  step = type_notes (workspace, 0, "Ow");
  mt_test_add (workspace, "Max");
  type_notes (workspace, step, "Owes");
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpstr (get_notes (workspace), ==, "Ow");
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 2);
}

static void
test_typing_after_an_undo_is_a_new_step (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  gint64 step = 0;

  mt_test_add (workspace, "Ida");
  step = type_notes (workspace, 0, "Ow");
  type_notes (workspace, 0, "Owes");
  mt_test_take_step (workspace, MT_UNDO);

  /* Were the first step struck out, the second would be left to redo with nothing under it. */
  type_notes (workspace, step, "");
  g_assert_cmpstr (get_notes (workspace), ==, "");
  g_assert_cmpint (mt_workspace_find_step (workspace, MT_REDO), ==, 0);
}

static void
test_refused_typing_keeps_the_earlier_text (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  const gint64 step = type_notes (workspace, 0, "Owes");
  g_autoptr (MtChange) change = mt_workspace_begin_again (workspace, step);

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, "\xff");
  g_assert_false (mt_workspace_commit (workspace, change, NULL));
  g_assert_cmpstr (get_notes (workspace), ==, "Owes");
  g_assert_cmpint (mt_workspace_find_step (workspace, MT_UNDO), ==, step);
}

static void
test_history_is_paged (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int older = mt_test_add (workspace, "Ida");
  const int newer = mt_test_add (workspace, "Max");
  g_autoptr (GPtrArray) first = mt_workspace_read_history (workspace, G_MAXINT64, 1, NULL);
  const MtHistoryEntry *newest = g_ptr_array_index (first, 0);
  g_autoptr (GPtrArray) rest = mt_workspace_read_history (workspace, newest->id, 5, NULL);

  g_assert_cmpuint (first->len, ==, 1);
  g_assert_cmpint (newest->event->character, ==, newer);
  g_assert_cmpuint (rest->len, ==, 2);
  g_assert_cmpint (((MtHistoryEntry *) rest->pdata[0])->event->character, ==, older);
}

static void
test_campaign_names (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  GError *error = NULL;

  g_assert_false (mt_workspace_create_campaign (workspace, " FIRST ", "focus", &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“FIRST”");
  g_assert_false (mt_workspace_create_campaign (workspace, " \t", "focus", &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "empty");
  g_assert_cmpuint (count_campaigns (workspace), ==, 1);
  g_assert_cmpstr (get_name (workspace), ==, "First");
}

static void
test_rename_and_its_undo (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_workspace_get_campaign (workspace)->id;
  g_autoptr (MtChange) clash = NULL;
  GError *error = NULL;

  mt_test_run (workspace, "rename-campaign Second");
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpstr (get_name (workspace), ==, "First");
  mt_test_take_step (workspace, MT_REDO);

  g_assert_true (mt_workspace_create_campaign (workspace, "First", "wod", NULL));
  g_assert_true (mt_workspace_open_campaign (workspace, id, NULL));
  clash = mt_workspace_begin (workspace);
  mt_command_rename_campaign (clash, "first");
  g_assert_false (mt_workspace_commit (workspace, clash, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“first”");
  g_assert_null (mt_workspace_take_step (workspace, MT_UNDO, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“First”");
  g_assert_cmpstr (get_name (workspace), ==, "Second");
}

static void
test_the_bin_keeps_a_campaign_whole (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_workspace_get_campaign (workspace)->id;
  g_autofree char *dump = NULL;

  mt_test_add (workspace, "Ida");
  dump = mt_test_dump (workspace);
  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  g_assert_null (mt_workspace_get_campaign (workspace));
  g_assert_false (mt_workspace_load_campaign (workspace, "First", NULL));

  g_assert_true (mt_workspace_open_campaign (workspace, id, NULL));
  mt_test_assert_dump (workspace, dump);
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 0);
}

static void
test_restoring_onto_a_taken_name (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_run (workspace, "delete-campaign First");
  mt_test_run (workspace, "new-campaign First --game focus");
  mt_test_run (workspace, "restore-campaign First");
  g_assert_true (mt_workspace_load_campaign (workspace, NULL, NULL));
  g_assert_cmpstr (get_name (workspace), ==, "First 2");
  g_assert_cmpstr (mt_workspace_get_campaign (workspace)->game->id, ==, "wod");

  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  g_assert_cmpstr (get_name (workspace), ==, "First");
}

static void
test_only_the_bin_is_erased (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_workspace_get_campaign (workspace)->id;
  g_autofree char *kept = NULL;

  mt_test_add (workspace, "Ida");
  mt_workspace_remember (workspace, id, "selected", "1");
  g_assert_true (mt_workspace_erase_campaign (workspace, id, NULL));
  kept = mt_workspace_recall (workspace, id, "selected");
  g_assert_cmpstr (kept, ==, "1");

  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  g_assert_true (mt_workspace_erase_campaign (workspace, id, NULL));
  g_assert_cmpuint (count_campaigns (workspace), ==, 0);
  g_assert_null (mt_workspace_recall (workspace, id, "selected"));
  g_assert_false (mt_workspace_open_campaign (workspace, id, NULL));
}

static void
test_two_tables_share_the_gates (void)
{
  g_autoptr (MtWorkspace) one = mt_test_start_workspace ("destiny");
  const int id = mt_test_add (one, "Ida");
  g_autoptr (MtWorkspace) other = mt_test_open_workspace ();
  MtChange *first = mt_workspace_begin (one);
  g_autoptr (MtChange) second = NULL;
  g_autofree char *dump = NULL;
  GError *error = NULL;

  mt_command_gain (first, id, "nomination");
  mt_test_commit (one, first);
  second = mt_workspace_begin (other);
  mt_command_gain (second, id, "nomination");
  g_assert_false (mt_workspace_commit (other, second, &error));
  mt_test_take_error (&error, MT_ERROR_LIMIT, "nominated");

  mt_test_add (other, "Max");
  dump = mt_test_dump (other);
  g_assert_true (mt_workspace_refresh (one, NULL));
  mt_test_assert_dump (one, dump);
}

static void
test_a_campaign_deleted_elsewhere (void)
{
  g_autoptr (MtWorkspace) one = mt_test_start_workspace ("wod");
  g_autoptr (MtWorkspace) other = mt_test_open_workspace ();
  g_autoptr (MtChange) change = NULL;
  GError *error = NULL;

  g_assert_true (mt_workspace_delete_campaign (other, NULL));
  change = mt_workspace_begin (one);
  mt_command_add_character (change, "Ida", FALSE);
  g_assert_false (mt_workspace_commit (one, change, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "deleted");
  g_assert_true (mt_workspace_refresh (one, NULL));
  g_assert_null (mt_workspace_get_campaign (one));
}

static void
test_a_portrait_outlives_undo (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  g_autoptr (GBytes) image = g_bytes_new_static ("\x89PNG\0\1", 6);
  g_autoptr (GBytes) stored = NULL;
  MtChange *change = mt_workspace_begin (workspace);

  mt_command_set_portrait (change, id, image);
  mt_test_commit (workspace, change);
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_null (mt_test_find (workspace, "Ida")->portrait);
  mt_test_take_step (workspace, MT_REDO);
  stored = mt_workspace_read_portrait (workspace, mt_test_find (workspace, "Ida")->portrait);
  g_assert_true (g_bytes_equal (stored, image));
}

static void
test_examples_are_under_way (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autoptr (GPtrArray) games = mt_game_catalog_list (mt_workspace_get_games (workspace));

  g_assert_cmpuint (games->len, >=, 3);
  MT_EACH (const MtGame, game, games)
    {
      const MtCampaign *campaign = NULL;
      gboolean shows_both = FALSE;

      g_assert_true (mt_workspace_create_campaign (workspace, NULL, game->id, NULL));
      g_assert_true (mt_workspace_create_campaign (workspace, NULL, game->id, NULL));
      g_assert_true (g_str_has_suffix (get_name (workspace), " 2"));
      campaign = mt_workspace_get_campaign (workspace);
      MT_EACH (const MtCharacter, character, campaign->characters)
        {
          const MtPoints points = mt_points_get (campaign, character, game->pools->pdata[0]);

          shows_both |=
              character->entries->len > 0 && points.current > 0 && points.current < points.max;
        }
      g_assert_true (shows_both);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/workspace/undo-after-a-restart", test_undo_after_a_restart);
  g_test_add_func ("/workspace/undo-depth", test_undo_depth);
  g_test_add_func ("/workspace/only-a-change-clears-redo", test_only_a_change_clears_redo);
  g_test_add_func ("/workspace/ids-are-never-used-twice", test_ids_are_never_used_twice);
  g_test_add_func ("/workspace/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/workspace/typing-after-another-command-is-a-new-step",
                   test_typing_after_another_command_is_a_new_step);
  g_test_add_func ("/workspace/typing-after-an-undo-is-a-new-step",
                   test_typing_after_an_undo_is_a_new_step);
  g_test_add_func ("/workspace/refused-typing-keeps-the-earlier-text",
                   test_refused_typing_keeps_the_earlier_text);
  g_test_add_func ("/workspace/history-is-paged", test_history_is_paged);
  g_test_add_func ("/workspace/campaign-names", test_campaign_names);
  g_test_add_func ("/workspace/rename-and-its-undo", test_rename_and_its_undo);
  g_test_add_func ("/workspace/the-bin-keeps-a-campaign-whole",
                   test_the_bin_keeps_a_campaign_whole);
  g_test_add_func ("/workspace/restoring-onto-a-taken-name", test_restoring_onto_a_taken_name);
  g_test_add_func ("/workspace/only-the-bin-is-erased", test_only_the_bin_is_erased);
  g_test_add_func ("/workspace/two-tables-share-the-gates", test_two_tables_share_the_gates);
  g_test_add_func ("/workspace/a-campaign-deleted-elsewhere", test_a_campaign_deleted_elsewhere);
  g_test_add_func ("/workspace/a-portrait-outlives-undo", test_a_portrait_outlives_undo);
  g_test_add_func ("/workspace/examples-are-under-way", test_examples_are_under_way);
  return g_test_run ();
}
