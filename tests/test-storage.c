/* Texts that would rather be stored wrongly. */

#include "base/mt-text.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "history/mt-event-text.h"
#include "support/mt-test-workspace.h"

static void
run_sql (const char *sql)
{
  g_autofree char *path = mt_test_get_path ();
  sqlite3 *handle = NULL;

  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
}

static void
test_odd_names_come_back_as_typed (void)
{
  static const char *const names[] = {
    "Smith & <Sons>", "O'Hara \"Red\"", "x'); DROP TABLE traits; --",
    "%s%n {who}",     "C:\\u0000\\",    "Ω 龍 🎲"
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const int id = mt_test_add (workspace, names[i]);
      g_autoptr (MtWorkspace) reader = mt_test_open_workspace ();
      const MtCampaign *campaign = mt_workspace_get_campaign (reader);
      g_autoptr (GPtrArray) entries = mt_workspace_read_history (reader, G_MAXINT64, 1, NULL);
      g_autofree char *line =
          mt_event_describe (((MtHistoryEntry *) entries->pdata[0])->event, campaign->game);
      g_autofree char *expected = g_strconcat (names[i], " joined the roster", NULL);

      g_assert_cmpstr (mt_campaign_get_character (campaign, id)->name, ==, names[i]);
      g_assert_cmpstr (line, ==, expected);
    }
}

static void
test_control_characters_stay_only_in_notes (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "\tIda\x1f\n Bell\x7f");
  MtChange *change = mt_workspace_begin (workspace);
  g_autoptr (MtWorkspace) reader = NULL;

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, "one\n\ttwo\x1f");
  mt_test_commit (workspace, change);
  reader = mt_test_open_workspace ();
  g_assert_cmpstr (mt_texts_get (mt_test_find (reader, "Ida Bell")->details, MT_DETAIL_NOTES), ==,
                   "one\n\ttwo\x1f");
}

static void
assert_name_refused (MtWorkspace *workspace, const char *name, const char *reason)
{
  g_autoptr (MtChange) change = mt_workspace_begin (workspace);
  GError *error = NULL;

  mt_command_add_character (change, name, FALSE);
  g_assert_false (mt_workspace_commit (workspace, change, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, reason);
}

static void
test_impossible_names_are_refused (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *too_long = g_strnfill (MT_MAX_NAME_LENGTH + 1, 'x');

  mt_test_add (workspace, "Zo\u00eb");
  mt_test_add (workspace, too_long + 1);
  assert_name_refused (workspace, "ZOE\u0308", "already");
  assert_name_refused (workspace, too_long, "too long");
  assert_name_refused (workspace, "Ida\xc3", "UTF-8");
  assert_name_refused (workspace, "\x01\x02", "empty");
}

static void
test_unreadable_history_is_passed_over (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GPtrArray) entries = NULL;

  mt_test_add (workspace, "Ida");
  run_sql (
      "UPDATE events SET kind = 'levitated' WHERE id = 1; UPDATE events SET arguments = '{' WHERE id = 2");
  entries = mt_workspace_read_history (workspace, G_MAXINT64, 5, NULL);
  g_assert_cmpuint (entries->len, ==, 2);
  MT_EACH (const MtHistoryEntry, entry, entries)
    g_assert_cmpint (entry->event->kind, ==, MT_EVENT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/storage/odd-names-come-back-as-typed", test_odd_names_come_back_as_typed);
  g_test_add_func ("/storage/control-characters-stay-only-in-notes",
                   test_control_characters_stay_only_in_notes);
  g_test_add_func ("/storage/impossible-names-are-refused", test_impossible_names_are_refused);
  g_test_add_func ("/storage/unreadable-history-is-passed-over",
                   test_unreadable_history_is_passed_over);
  return g_test_run ();
}
