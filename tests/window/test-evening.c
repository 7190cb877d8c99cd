/* The recap, a game session left open, the notes and the history. */

#include <sqlite3.h>

#include "driver/mt-ui.h"

#define TOBIAS "Tobias Wren"
#define STILL_OPEN "The game session is still open after 3 days."

static void
play_a_little (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("roll '" TOBIAS "' wits --spend go-for-broke --result 5");
  mt_ui_command ("gain '" TOBIAS "' virtue");
  mt_ui_command ("spend 'Thrall 1' power");
}

static void
take_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static gboolean
has_text (gpointer text)
{
  return *(char **) text != NULL;
}

static void
test_the_recap_is_copied_as_markdown (void)
{
  g_autofree char *markdown = NULL;

  play_a_little ();
  mt_ui_choose ("End More of the Clock", "End Game Session");
  mt_ui_dialog ("Recap");
  mt_ui_expect (TOBIAS " rolled *Exceptional success*");
  mt_ui_press ("Copy as Markdown");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (mt_ui_get_window ()), NULL, take_text,
                                 (gpointer) &markdown);
  mt_ui_wait (has_text, (gpointer) &markdown, "the clipboard");
  g_assert_nonnull (strstr (markdown, "\n| " TOBIAS " | 3 | 1 | 0 | 0 | 0 | 0 |\n"));
  g_assert_nonnull (strstr (markdown, "## Notable Rolls\n\n- " TOBIAS " rolled"));
  mt_ui_dismiss ();

  mt_ui_choose ("End More of the Clock", "Recap So Far");
  mt_ui_expect ("No roll stood out.");
  mt_ui_dismiss ();
}

static void
let_three_days_pass (void)
{
  g_autofree char *path = mt_ui_get_path ("table.db");
  sqlite3 *database = NULL;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  sqlite3_busy_timeout (database, G_MAXINT);
  g_assert_cmpint (
      sqlite3_exec (database, "UPDATE steps SET time = time - 3 * 86400", NULL, NULL, NULL), ==,
      SQLITE_OK);
  sqlite3_close (database);
}

static void
test_a_game_session_left_open (void)
{
  play_a_little ();
  mt_ui_restart ();
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*still open*");
  let_three_days_pass ();
  g_object_notify (G_OBJECT (mt_ui_get_window ()), "is-active");
  mt_ui_expect (STILL_OPEN);
  mt_ui_press ("Play On");
  mt_ui_expect_no (NULL, MT_UI_TEXT, STILL_OPEN);

  mt_ui_restart ();
  mt_ui_press ("End Game Session");
  mt_ui_dialog ("Recap");
  mt_ui_dismiss ();
  mt_ui_expect_no (NULL, MT_UI_TEXT, STILL_OPEN);
}

static void
test_notes_are_kept (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Main Menu", "Campaign Notes");
  mt_ui_type ("Campaign Notes", "Ask " MT_UI_AWKWARD_NAME "\nabout the rent");
  mt_ui_dismiss ();
  mt_ui_restart ();
  mt_ui_choose ("Main Menu", "Campaign Notes");
  mt_ui_expect_field ("Campaign Notes", "Ask " MT_UI_AWKWARD_NAME "\nabout the rent");
  mt_ui_dismiss ();
  mt_ui_press ("Undo");
  mt_ui_choose ("Main Menu", "Campaign Notes");
  mt_ui_expect_field ("Campaign Notes", "");
  mt_ui_dismiss ();
}

static void
filter_by (const char *name)
{
  GtkDropDown *choice = GTK_DROP_DOWN (mt_ui_area ("Character"));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (choice));
  guint place = 0;

  while (!g_str_equal (gtk_string_list_get_string (names, place), name))
    place++;
  gtk_drop_down_set_selected (choice, place);
}

static void
test_the_history_is_searched_and_filtered (void)
{
  play_a_little ();
  mt_ui_press ("History");
  mt_ui_type ("Search the history", "USED");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "* rolled *");
  mt_ui_expect (TOBIAS " used Go for Broke*");
  mt_ui_expect ("Thrall 1 used Power*");

  filter_by ("Thrall 1");
  mt_ui_expect_no (NULL, MT_UI_TEXT, TOBIAS " used *");
  mt_ui_command ("undo");
  mt_ui_expect ("Thrall 1 used Power*(undone)");
  mt_ui_expect_no (NULL, MT_UI_TEXT, TOBIAS " used *");
  mt_ui_type ("Search the history", "100%");
  mt_ui_expect ("Nothing found.");
  mt_ui_dismiss ();
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/evening/the-recap-is-copied-as-markdown", test_the_recap_is_copied_as_markdown);
  mt_ui_add ("/evening/a-game-session-left-open", test_a_game_session_left_open);
  mt_ui_add ("/evening/notes-are-kept", test_notes_are_kept);
  mt_ui_add ("/evening/the-history-is-searched-and-filtered",
             test_the_history_is_searched_and_filtered);
  return mt_ui_run ();
}
