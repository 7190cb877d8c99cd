/* Undo, campaigns and the history, as both front ends reach them. */

#include "commands/sheet/mt-campaign-commands.h"
#include "commands/time/mt-clock.h"
#include "commands/sheet/mt-gains.h"
#include "campaign/values/mt-points.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "support/mt-test-table.h"

static const char *
get_name (MtTable *table)
{
  return mt_table_get_campaign (table)->name;
}

static guint
count_campaigns (MtTable *table)
{
  g_autoptr (GPtrArray) entries = mt_table_list_campaigns (table, NULL);

  return entries->len;
}

static void
test_undo_after_a_restart (void)
{
  MtTable *first = mt_test_start_table ("wod");
  g_autoptr (MtTable) table = NULL;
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

  table = mt_test_open_table ();
  mt_test_take_step (table, MT_UNDO);
  mt_test_assert_dump (table, before);
  g_object_unref (table);

  table = mt_test_open_table ();
  mt_test_take_step (table, MT_REDO);
  mt_test_assert_dump (table, after);
}

static void
test_undo_depth (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const MtCampaign *campaign = NULL;

  for (int i = 0; i < MT_UNDO_DEPTH + 2; i++)
    {
      MtChange *change = mt_table_begin (table);

      mt_command_end_unit (change, "turn");
      mt_test_commit (table, change);
    }
  while (mt_table_find_step (table, MT_UNDO) != 0)
    mt_test_take_step (table, MT_UNDO);

  campaign = mt_table_get_campaign (table);
  g_assert_cmpint (mt_campaign_get_clock (campaign, mt_game_get_turn (campaign->game)), ==, 3);
  g_assert_cmpuint (mt_test_count_history (table), ==, 1 + MT_UNDO_DEPTH + 2);
}

static void
test_only_a_change_clears_redo (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "Ida");
  g_autoptr (MtChange) refused = NULL;
  GError *error = NULL;

  mt_test_add (table, "Max");
  mt_test_take_step (table, MT_UNDO);
  refused = mt_table_begin (table);
  mt_command_gain (refused, id, "rest");
  g_assert_false (mt_table_commit (table, refused, NULL));
  mt_test_run (table, "set Ida wits=1");
  g_assert_cmpint (mt_table_find_step (table, MT_REDO), !=, 0);

  mt_test_add (table, "Zed");
  g_assert_null (mt_table_take_step (table, MT_REDO, &error));
  mt_test_take_error (&error, MT_ERROR_NOT_APPLICABLE, "redo");
}

static void
test_ids_are_never_used_twice (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int undone = mt_test_add (table, "Ida");

  mt_test_take_step (table, MT_UNDO);
  g_assert_cmpint (mt_test_add (table, "Max"), >, undone);
}

/* Returns the step, as a text field would keep it. */
static gint64
type_notes (MtTable *table, gint64 step, const char *text)
{
  const int id = mt_test_find (table, "Ida")->id;
  MtChange *change = mt_table_begin_again (table, step);

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, text);
  mt_test_commit (table, change);
  return mt_table_find_step (table, MT_UNDO);
}

static const char *
get_notes (MtTable *table)
{
  return mt_texts_get (mt_test_find (table, "Ida")->details, MT_DETAIL_NOTES);
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");

  mt_test_add (table, "Ida");
  type_notes (table, type_notes (table, type_notes (table, 0, "O"), "Ow"), "Owes");
  g_assert_cmpstr (get_notes (table), ==, "Owes");
  g_assert_cmpuint (mt_test_count_history (table), ==, 3);
  mt_test_take_step (table, MT_UNDO);
  g_assert_cmpstr (get_notes (table), ==, "");
}

static void
test_typing_after_another_command_is_a_new_step (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  gint64 step = 0;

  mt_test_add (table, "Ida");
  step = type_notes (table, 0, "Ow");
  mt_test_add (table, "Max");
  type_notes (table, step, "Owes");
  mt_test_take_step (table, MT_UNDO);
  g_assert_cmpstr (get_notes (table), ==, "Ow");
  g_assert_cmpuint (mt_table_get_campaign (table)->characters->len, ==, 2);
}

static void
test_typing_after_an_undo_is_a_new_step (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  gint64 step = 0;

  mt_test_add (table, "Ida");
  step = type_notes (table, 0, "Ow");
  type_notes (table, 0, "Owes");
  mt_test_take_step (table, MT_UNDO);

  /* Were the first step struck out, the second would be left to redo with nothing under it. */
  type_notes (table, step, "");
  g_assert_cmpstr (get_notes (table), ==, "");
  g_assert_cmpint (mt_table_find_step (table, MT_REDO), ==, 0);
}

static void
test_refused_typing_keeps_the_earlier_text (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "Ida");
  const gint64 step = type_notes (table, 0, "Owes");
  g_autoptr (MtChange) change = mt_table_begin_again (table, step);

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, "\xff");
  g_assert_false (mt_table_commit (table, change, NULL));
  g_assert_cmpstr (get_notes (table), ==, "Owes");
  g_assert_cmpint (mt_table_find_step (table, MT_UNDO), ==, step);
}

static void
test_history_is_paged (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int older = mt_test_add (table, "Ida");
  const int newer = mt_test_add (table, "Max");
  g_autoptr (GPtrArray) first = mt_table_read_history (table, G_MAXINT64, 1, NULL);
  const MtHistoryEntry *newest = g_ptr_array_index (first, 0);
  g_autoptr (GPtrArray) rest = mt_table_read_history (table, newest->id, 5, NULL);

  g_assert_cmpuint (first->len, ==, 1);
  g_assert_cmpint (newest->event->character, ==, newer);
  g_assert_cmpuint (rest->len, ==, 2);
  g_assert_cmpint (((MtHistoryEntry *) rest->pdata[0])->event->character, ==, older);
}

static void
test_campaign_names (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  GError *error = NULL;

  g_assert_false (mt_table_create_campaign (table, " FIRST ", "focus", &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“FIRST”");
  g_assert_false (mt_table_create_campaign (table, " \t", "focus", &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "empty");
  g_assert_cmpuint (count_campaigns (table), ==, 1);
  g_assert_cmpstr (get_name (table), ==, "First");
}

static void
test_rename_and_its_undo (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_table_get_campaign (table)->id;
  g_autoptr (MtChange) clash = NULL;
  GError *error = NULL;

  mt_test_run (table, "rename-campaign Second");
  mt_test_take_step (table, MT_UNDO);
  g_assert_cmpstr (get_name (table), ==, "First");
  mt_test_take_step (table, MT_REDO);

  g_assert_true (mt_table_create_campaign (table, "First", "wod", NULL));
  g_assert_true (mt_table_open_campaign (table, id, NULL));
  clash = mt_table_begin (table);
  mt_command_rename_campaign (clash, "first");
  g_assert_false (mt_table_commit (table, clash, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“first”");
  g_assert_null (mt_table_take_step (table, MT_UNDO, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "“First”");
  g_assert_cmpstr (get_name (table), ==, "Second");
}

static void
test_the_bin_keeps_a_campaign_whole (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_table_get_campaign (table)->id;
  g_autofree char *dump = NULL;

  mt_test_add (table, "Ida");
  dump = mt_test_dump (table);
  g_assert_true (mt_table_delete_campaign (table, NULL));
  g_assert_null (mt_table_get_campaign (table));
  g_assert_false (mt_table_load_campaign (table, "First", NULL));

  g_assert_true (mt_table_open_campaign (table, id, NULL));
  mt_test_assert_dump (table, dump);
  mt_test_take_step (table, MT_UNDO);
  g_assert_cmpuint (mt_table_get_campaign (table)->characters->len, ==, 0);
}

static void
test_restoring_onto_a_taken_name (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");

  mt_test_run (table, "delete-campaign First");
  mt_test_run (table, "new-campaign First --game focus");
  mt_test_run (table, "restore-campaign First");
  g_assert_true (mt_table_load_campaign (table, NULL, NULL));
  g_assert_cmpstr (get_name (table), ==, "First 2");
  g_assert_cmpstr (mt_table_get_campaign (table)->game->id, ==, "wod");

  g_assert_true (mt_table_delete_campaign (table, NULL));
  g_assert_cmpstr (get_name (table), ==, "First");
}

static void
test_only_the_bin_is_erased (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_table_get_campaign (table)->id;
  g_autofree char *kept = NULL;

  mt_test_add (table, "Ida");
  mt_table_remember (table, id, "selected", "1");
  g_assert_true (mt_table_erase_campaign (table, id, NULL));
  kept = mt_table_recall (table, id, "selected");
  g_assert_cmpstr (kept, ==, "1");

  g_assert_true (mt_table_delete_campaign (table, NULL));
  g_assert_true (mt_table_erase_campaign (table, id, NULL));
  g_assert_cmpuint (count_campaigns (table), ==, 0);
  g_assert_null (mt_table_recall (table, id, "selected"));
  g_assert_false (mt_table_open_campaign (table, id, NULL));
}

static void
test_two_tables_share_the_gates (void)
{
  g_autoptr (MtTable) one = mt_test_start_table ("destiny");
  const int id = mt_test_add (one, "Ida");
  g_autoptr (MtTable) other = mt_test_open_table ();
  MtChange *first = mt_table_begin (one);
  g_autoptr (MtChange) second = NULL;
  g_autofree char *dump = NULL;
  GError *error = NULL;

  mt_command_gain (first, id, "nomination");
  mt_test_commit (one, first);
  second = mt_table_begin (other);
  mt_command_gain (second, id, "nomination");
  g_assert_false (mt_table_commit (other, second, &error));
  mt_test_take_error (&error, MT_ERROR_LIMIT, "nominated");

  mt_test_add (other, "Max");
  dump = mt_test_dump (other);
  g_assert_true (mt_table_refresh (one, NULL));
  mt_test_assert_dump (one, dump);
}

static void
test_a_campaign_deleted_elsewhere (void)
{
  g_autoptr (MtTable) one = mt_test_start_table ("wod");
  g_autoptr (MtTable) other = mt_test_open_table ();
  g_autoptr (MtChange) change = NULL;
  GError *error = NULL;

  g_assert_true (mt_table_delete_campaign (other, NULL));
  change = mt_table_begin (one);
  mt_command_add_character (change, "Ida", FALSE);
  g_assert_false (mt_table_commit (one, change, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "deleted");
  g_assert_true (mt_table_refresh (one, NULL));
  g_assert_null (mt_table_get_campaign (one));
}

static void
test_a_portrait_outlives_undo (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "Ida");
  g_autoptr (GBytes) image = g_bytes_new_static ("\x89PNG\0\1", 6);
  g_autoptr (GBytes) stored = NULL;
  MtChange *change = mt_table_begin (table);

  mt_command_set_portrait (change, id, image);
  mt_test_commit (table, change);
  mt_test_take_step (table, MT_UNDO);
  g_assert_null (mt_test_find (table, "Ida")->portrait);
  mt_test_take_step (table, MT_REDO);
  stored = mt_table_read_portrait (table, mt_test_find (table, "Ida")->portrait);
  g_assert_true (g_bytes_equal (stored, image));
}

static void
test_examples_are_under_way (void)
{
  g_autoptr (MtTable) table = mt_test_open_table ();
  g_autoptr (GPtrArray) games = mt_game_catalog_list (mt_table_get_games (table));

  g_assert_cmpuint (games->len, >=, 3);
  MT_EACH (const MtGame, game, games)
    {
      const MtCampaign *campaign = NULL;
      gboolean shows_both = FALSE;

      g_assert_true (mt_table_create_campaign (table, NULL, game->id, NULL));
      g_assert_true (mt_table_create_campaign (table, NULL, game->id, NULL));
      g_assert_true (g_str_has_suffix (get_name (table), " 2"));
      campaign = mt_table_get_campaign (table);
      MT_EACH (const MtCharacter, character, campaign->characters)
        {
          const MtPoints points = mt_points_get (campaign, character, game->pools->pdata[0]);

          shows_both |=
              character->boosts->len > 0 && points.current > 0 && points.current < points.max;
        }
      g_assert_true (shows_both);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/table/undo-after-a-restart", test_undo_after_a_restart);
  g_test_add_func ("/table/undo-depth", test_undo_depth);
  g_test_add_func ("/table/only-a-change-clears-redo", test_only_a_change_clears_redo);
  g_test_add_func ("/table/ids-are-never-used-twice", test_ids_are_never_used_twice);
  g_test_add_func ("/table/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/table/typing-after-another-command-is-a-new-step",
                   test_typing_after_another_command_is_a_new_step);
  g_test_add_func ("/table/typing-after-an-undo-is-a-new-step",
                   test_typing_after_an_undo_is_a_new_step);
  g_test_add_func ("/table/refused-typing-keeps-the-earlier-text",
                   test_refused_typing_keeps_the_earlier_text);
  g_test_add_func ("/table/history-is-paged", test_history_is_paged);
  g_test_add_func ("/table/campaign-names", test_campaign_names);
  g_test_add_func ("/table/rename-and-its-undo", test_rename_and_its_undo);
  g_test_add_func ("/table/the-bin-keeps-a-campaign-whole", test_the_bin_keeps_a_campaign_whole);
  g_test_add_func ("/table/restoring-onto-a-taken-name", test_restoring_onto_a_taken_name);
  g_test_add_func ("/table/only-the-bin-is-erased", test_only_the_bin_is_erased);
  g_test_add_func ("/table/two-tables-share-the-gates", test_two_tables_share_the_gates);
  g_test_add_func ("/table/a-campaign-deleted-elsewhere", test_a_campaign_deleted_elsewhere);
  g_test_add_func ("/table/a-portrait-outlives-undo", test_a_portrait_outlives_undo);
  g_test_add_func ("/table/examples-are-under-way", test_examples_are_under_way);
  return g_test_run ();
}
