/* The list model of the roster, which must tell a list no more than it needs. */

#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "support/mt-test-workspace.h"
#include "workspace/views/mt-roster-order.h"

typedef struct
{
  MtWorkspace *workspace;
  GListStore *store;
  const MtVisibility *visibility;
  MtCampaign *shown;
  GString *signals;
} Fixture;

static void
follow (Fixture *fixture)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (fixture->workspace);

  mt_roster_update (fixture->store, fixture->visibility, fixture->shown, campaign);
  g_clear_pointer (&fixture->shown, mt_campaign_unref);
  fixture->shown = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
}

static void
note_splice (GString *signals, guint place, guint removed, guint added)
{
  g_string_append_printf (signals, "[%u -%u +%u]", place, removed, added);
}

static void
note_change (GString *signals, MtRosterItem *item)
{
  g_string_append_printf (signals, "(%s)", mt_roster_item_get_character (item)->name);
}

static MtRosterItem *
peek_item (Fixture *fixture, guint place)
{
  MtRosterItem *item = g_list_model_get_item (G_LIST_MODEL (fixture->store), place);

  g_object_unref (item);
  return item;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->workspace = mt_test_start_workspace ("wod");
  fixture->store = g_list_store_new (MT_TYPE_ROSTER_ITEM);
  fixture->visibility = &mt_visibility_game_master;
  fixture->signals = g_string_new (NULL);
  g_signal_connect_swapped (fixture->workspace, "changed", G_CALLBACK (follow), fixture);
  mt_test_add (fixture->workspace, "Thug 10");
  mt_test_add (fixture->workspace, "Ida");
  mt_test_add (fixture->workspace, "thug 2");

  g_signal_connect_swapped (fixture->store, "items-changed", G_CALLBACK (note_splice),
                            fixture->signals);
  for (guint place = 0; place < 3; place++)
    g_signal_connect_swapped (peek_item (fixture, place), "changed", G_CALLBACK (note_change),
                              fixture->signals);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->workspace);
  g_assert_finalize_object (fixture->store);
  g_clear_pointer (&fixture->shown, mt_campaign_unref);
  g_string_free (fixture->signals, TRUE);
}

static void
test_a_change_reaches_only_its_item (Fixture *fixture, gconstpointer data)
{
  MtChange *change = mt_workspace_begin (fixture->workspace);

  mt_command_set_traits (change, mt_test_find (fixture->workspace, "Ida")->id,
                         &(MtAssignment){ "resolve", 3 }, 1);
  mt_test_commit (fixture->workspace, change);
  mt_test_take_step (fixture->workspace, MT_UNDO);
  g_assert_cmpstr (fixture->signals->str, ==, "(Ida)(Ida)");
}

static void
test_a_new_name_is_sorted_again (Fixture *fixture, gconstpointer data)
{
  MtChange *change = mt_workspace_begin (fixture->workspace);

  g_assert_cmpint (mt_roster_item_compare_names (peek_item (fixture, 1), peek_item (fixture, 0)), <,
                   0);
  mt_command_rename (change, mt_test_find (fixture->workspace, "Ida")->id, "Zed");
  mt_test_commit (fixture->workspace, change);
  g_assert_cmpstr (fixture->signals->str, ==, "(Zed)[1 -1 +1]");
  g_assert_cmpint (mt_roster_item_compare_names (peek_item (fixture, 1), peek_item (fixture, 0)), >,
                   0);
}

static void
test_numbers_sort_by_value (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (mt_roster_item_compare_names (peek_item (fixture, 2), peek_item (fixture, 0)), <,
                   0);
}

static void
test_a_deleted_character_returns_to_its_place (Fixture *fixture, gconstpointer data)
{
  MtChange *change = mt_workspace_begin (fixture->workspace);

  mt_command_delete (change, mt_test_find (fixture->workspace, "Ida")->id);
  mt_test_commit (fixture->workspace, change);
  mt_test_take_step (fixture->workspace, MT_UNDO);
  g_assert_cmpstr (fixture->signals->str, ==, "[1 -1 +0][1 -0 +1]");
  g_assert_cmpstr (mt_roster_item_get_character (peek_item (fixture, 1))->name, ==, "Ida");
}

static void
test_another_campaign_replaces_all (Fixture *fixture, gconstpointer data)
{
  g_assert_true (mt_workspace_create_campaign (fixture->workspace, "Second", "focus", NULL));
  g_assert_true (mt_workspace_delete_campaign (fixture->workspace, NULL));
  g_assert_true (mt_workspace_delete_campaign (fixture->workspace, NULL));
  g_assert_cmpstr (fixture->signals->str, ==, "[0 -3 +0][0 -0 +3][0 -3 +0]");
}

static void
set_npc (Fixture *fixture, int id, gboolean npc)
{
  g_autoptr (MtChange) change = mt_workspace_begin (fixture->workspace);

  mt_command_set_npc (change, id, npc);
  g_assert_true (mt_workspace_commit (fixture->workspace, change, NULL));
}

static void
test_hidden_characters_are_left_out (Fixture *fixture, gconstpointer data)
{
  const int first = mt_test_find (fixture->workspace, "Thug 10")->id;
  const int last = mt_test_find (fixture->workspace, "thug 2")->id;

  set_npc (fixture, first, TRUE);
  g_string_truncate (fixture->signals, 0);

  fixture->visibility = &mt_visibility_players;
  mt_roster_refilter (fixture->store, fixture->visibility, fixture->shown);
  set_npc (fixture, last, TRUE);
  set_npc (fixture, first, FALSE);
  g_assert_cmpstr (fixture->signals->str, ==, "[0 -3 +2][1 -1 +0][0 -0 +1]");
}

static void
set_tags (Fixture *fixture, const char *name, const char *tags)
{
  MtChange *change = mt_workspace_begin (fixture->workspace);

  mt_command_set_detail (change, mt_test_find (fixture->workspace, name)->id, MT_DETAIL_TAGS, tags);
  mt_test_commit (fixture->workspace, change);
}

static void
test_a_search_finds_names_and_tags (Fixture *fixture, gconstpointer data)
{
  set_tags (fixture, "Ida", "Würzburg");
  g_assert_true (mt_roster_item_is_shown (peek_item (fixture, 1), "all", " DA "));
  g_assert_true (mt_roster_item_is_shown (peek_item (fixture, 1), "players", "wurz"));
  g_assert_false (mt_roster_item_is_shown (peek_item (fixture, 0), "all", "wurz"));
  g_assert_false (mt_roster_item_is_shown (peek_item (fixture, 1), "npcs", ""));
  g_assert_false (mt_roster_item_is_shown (peek_item (fixture, 1), "archive", ""));
}

static void
test_a_tag_heads_its_first_row (Fixture *fixture, gconstpointer data)
{
  MtRosterItem *ten = peek_item (fixture, 0);
  MtRosterItem *ida = peek_item (fixture, 1);
  MtRosterItem *two = peek_item (fixture, 2);
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;

  set_tags (fixture, "Thug 10", "gang");
  set_tags (fixture, "thug 2", "Gang");
  g_assert_cmpint (mt_roster_item_compare (two, ten, "tag", fixture->shown->game), <, 0);
  g_assert_cmpint (mt_roster_item_compare (ten, ida, "tag", fixture->shown->game), <, 0);

  first = mt_roster_item_get_heading (two, NULL, "tag");
  last = mt_roster_item_get_heading (ida, ten, "tag");
  g_assert_cmpstr (first, ==, "Gang");
  g_assert_cmpstr (last, ==, "No Tag");
  g_assert_null (mt_roster_item_get_heading (ten, two, "tag"));
  g_assert_null (mt_roster_item_get_heading (two, NULL, "name"));
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  add_test ("/roster/a-change-reaches-only-its-item", test_a_change_reaches_only_its_item);
  add_test ("/roster/a-new-name-is-sorted-again", test_a_new_name_is_sorted_again);
  add_test ("/roster/numbers-sort-by-value", test_numbers_sort_by_value);
  add_test ("/roster/a-deleted-character-returns-to-its-place",
            test_a_deleted_character_returns_to_its_place);
  add_test ("/roster/another-campaign-replaces-all", test_another_campaign_replaces_all);
  add_test ("/roster/hidden-characters-are-left-out", test_hidden_characters_are_left_out);
  add_test ("/roster/a-search-finds-names-and-tags", test_a_search_finds_names_and_tags);
  add_test ("/roster/a-tag-heads-its-first-row", test_a_tag_heads_its_first_row);
  return g_test_run ();
}
