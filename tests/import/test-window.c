/* Importing in the window. */

#include "window/driver/mt-ui.h"
#include "workspace/mt-workspace-archive.h"

static char *
write_file (const char *name, const char *content)
{
  g_autofree char *path = mt_ui_get_path (name);

  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  return g_filename_to_uri (path, NULL, NULL);
}

static void
open_uris (const char *first, const char *second)
{
  gtk_widget_activate_action (mt_ui_get_window (), "win.import-files", "^as",
                              (const char *[]){ first, second, NULL });
  mt_ui_dialog ("Import");
}

static void
open_text (const char *content)
{
  g_autofree char *uri = write_file ("people.txt", content);

  open_uris (uri, NULL);
}

static char *
get_sample_uri (const char *name)
{
  return g_filename_to_uri (g_test_get_filename (G_TEST_DIST, "import", "files", name, NULL), NULL,
                            NULL);
}

static gboolean
can_import (gpointer data)
{
  return gtk_widget_is_sensitive (mt_ui_control ("Import"));
}

static void
await_preview (void)
{
  mt_ui_wait (can_import, NULL, "the preview");
}

static void
confirm (void)
{
  await_preview ();
  mt_ui_press ("Import");
}

static guint
count_stored (void)
{
  g_autoptr (MtWorkspace) workspace = mt_ui_read_database ();

  return mt_workspace_get_campaign (workspace)->characters->len;
}

static void
test_a_preview_comes_first (void)
{
  mt_ui_create_campaign (MT_UI_WOD, "Docks");
  mt_ui_add_character ("Ann");
  open_text ("Name;Str;Haunt\nAnn;lots\n" MT_UI_AWKWARD_NAME ";3;Pier");
  mt_ui_expect ("Row 2, column B (Str): “lots” *");
  mt_ui_expect ("Into the notes: Haunt");
  mt_ui_expect ("1 Character to Update");
  mt_ui_expect (MT_UI_AWKWARD_NAME);
  mt_ui_expect ("Strength?3");
  g_assert_cmpuint (count_stored (), ==, 1);

  confirm ();
  mt_ui_expect_toast ("1 character was imported\n1 character was updated");
  mt_ui_expect_roster ("Ann", MT_UI_AWKWARD_NAME);
  gtk_widget_activate_action (mt_ui_get_window (), "win.undo", NULL);
  mt_ui_expect_roster ("Ann");
}

static void
test_columns_are_remapped (void)
{
  mt_ui_create_campaign (MT_UI_WOD, "Docks");
  open_text ("Who,Brains\nAnn,4");
  mt_ui_expect ("Which column holds the names?*");
  mt_ui_expect_sensitive ("Import", FALSE);
  mt_ui_choose ("What “Who” Holds", "Name");
  await_preview ();
  mt_ui_choose ("What “Brains” Holds", "Trait");
  mt_ui_press ("Wits");
  mt_ui_press ("Characters");
  mt_ui_expect ("Wits?4");
  confirm ();
  mt_ui_expect_toast ("Ann was imported");
  g_assert_cmpint (
      mt_int_map_get (mt_window_state_get_character (mt_ui_get_window_state ())->base, "wits", 0),
      ==, 4);
}

static void
test_a_first_start_gets_a_campaign (void)
{
  open_text ("Name,AC,HP\nOrc,13,15");
  mt_ui_expect ("Spreadsheet, for a new campaign");
  mt_ui_type ("Campaign name", " ");
  confirm ();
  mt_ui_expect ("A name cannot be empty.");
  mt_ui_type ("Campaign name", "Caves");
  confirm ();
  mt_ui_expect_toast ("Orc was imported");
  g_assert_cmpstr (mt_window_state_get_campaign (mt_ui_get_window_state ())->name, ==, "Caves");
  g_assert_cmpstr (mt_window_state_get_campaign (mt_ui_get_window_state ())->game->id, ==,
                   "destiny");
}

static void
test_dropped_files_share_a_preview (void)
{
  g_autofree char *first = get_sample_uri ("beyond.json");
  g_autofree char *second = get_sample_uri ("foundry-old.json");
  g_autoptr (GFile) one = g_file_new_for_uri (first);
  g_autoptr (GFile) other = g_file_new_for_uri (second);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (mt_ui_get_window ());
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean taken = FALSE;

  mt_ui_create_campaign (MT_UI_WOD, "Docks");
  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array ((GFile *[]){ one, other }, 2));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &taken);
    }

  g_assert_true (taken);
  mt_ui_expect ("2 files. “Docks” plays another game, so this starts a new campaign.");
  mt_ui_expect ("Grub: Ring");
  mt_ui_press ("Nobody");
  mt_ui_expect_sensitive ("Import", FALSE);
  mt_ui_press ("Grub");
  confirm ();
  mt_ui_expect_toast ("Grub was imported");
  g_assert_cmpuint (count_stored (), ==, 1);
}

static void
test_a_refusal_comes_last_and_cancel_stops (void)
{
  g_autofree char *bad = write_file ("bad.json", "{\"a\": 1}");
  g_autofree char *good = get_sample_uri ("roster.csv");

  mt_ui_create_campaign (MT_UI_WOD, "Docks");
  open_uris (bad, good);
  mt_ui_expect ("3 Characters to Add");
  confirm ();
  mt_ui_expect ("This JSON is not from *");
  mt_ui_expect_sensitive ("Import", FALSE);
  mt_ui_press ("Cancel");
  mt_ui_expect_nothing_in_front ();
  mt_ui_press ("Undo");
  open_uris (good, bad);
  mt_ui_expect ("3 Characters to Add");
  mt_ui_press ("Cancel");
  mt_ui_expect ("No characters yet.");
  g_assert_cmpuint (count_stored (), ==, 0);
}

static void
test_an_encoding_is_chosen (void)
{
  g_autofree char *sheet = write_file ("a.csv", "Name\n\xc8\xe2\xe0\xed");
  g_autofree char *json = write_file (
      "b.json", "{\"name\": \"Öl\", \"strength\": 9, \"hit_points\": 4, \"armor_class\": 9}");

  mt_ui_create_campaign (MT_UI_DESTINY, "Docks");
  mt_ui_control ("Import…");
  open_uris (sheet, json);
  mt_ui_expect ("Èâàí");
  mt_ui_choose ("Encoding: Windows-1252", "Windows-1251 · Кириллица");
  mt_ui_control ("Encoding: Windows-1251");
  confirm ();
  mt_ui_expect_toast ("2 characters were imported");
  mt_ui_roster_row ("Öl");
  mt_ui_roster_row ("Иван");
}

static void
test_json_that_is_not_unicode_names_its_encoding (void)
{
  g_autofree char *json = write_file (
      "a.json",
      "{\"name\": \"\xc8\xe2\xe0\xed\", \"strength\": 9, \"hit_points\": 4, \"armor_class\": 9}");

  mt_ui_create_campaign (MT_UI_DESTINY, "Docks");
  open_uris (json, NULL);
  mt_ui_choose ("Encoding: Windows-1252", "Windows-1251 · Кириллица");
  mt_ui_control ("Encoding: Windows-1251");
  confirm ();
  mt_ui_roster_row ("Иван");
}

/* Another writer's lock makes the import long, however quick the machine is. */
static void
test_a_long_import_is_cancelled (void)
{
  g_autoptr (MtWorkspace) other = NULL;
  g_autoptr (MtChange) change = NULL;

  mt_ui_create_campaign (MT_UI_WOD, "Docks");
  open_text ("Name\nAnn");
  mt_ui_expect ("1 Character to Add");
  other = mt_ui_read_database ();
  change = mt_workspace_begin (other);
  confirm ();
  mt_ui_expect ("Importing…");
  mt_ui_press ("Cancel");
  g_assert_true (mt_workspace_commit (other, change, NULL));
  mt_ui_expect_toast ("The import was cancelled, and nothing changed");
  g_assert_cmpuint (count_stored (), ==, 0);
}

static void
test_an_export_becomes_a_campaign (void)
{
  g_autoptr (GBytes) archive = NULL;
  g_autofree char *text = NULL;
  int first = 0;

  mt_ui_open_example (MT_UI_WOD);
  first = mt_window_state_get_campaign (mt_ui_get_window_state ())->id;
  archive = mt_workspace_write_archive (mt_window_state_get_workspace (mt_ui_get_window_state ()),
                                        MT_NOBODY, NULL);
  text = g_strndup (g_bytes_get_data (archive, NULL), g_bytes_get_size (archive));
  open_text (text);
  mt_ui_expect ("Mettle export, which becomes the new campaign “Night Shift*”");
  mt_ui_expect ("5 Characters to Add");
  confirm ();
  mt_ui_expect_toast ("Night Shift* was imported");
  g_assert_cmpint (mt_window_state_get_campaign (mt_ui_get_window_state ())->id, !=, first);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/import/a-preview-comes-first", test_a_preview_comes_first);
  mt_ui_add ("/import/columns-are-remapped", test_columns_are_remapped);
  mt_ui_add ("/import/a-first-start-gets-a-campaign", test_a_first_start_gets_a_campaign);
  mt_ui_add ("/import/dropped-files-share-a-preview", test_dropped_files_share_a_preview);
  mt_ui_add ("/import/a-refusal-comes-last-and-cancel-stops",
             test_a_refusal_comes_last_and_cancel_stops);
  mt_ui_add ("/import/a-long-import-is-cancelled", test_a_long_import_is_cancelled);
  mt_ui_add ("/import/an-export-becomes-a-campaign", test_an_export_becomes_a_campaign);
  mt_ui_add ("/import/an-encoding-is-chosen", test_an_encoding_is_chosen);
  mt_ui_add ("/import/json-that-is-not-unicode-names-its-encoding",
             test_json_that_is_not_unicode_names_its_encoding);
  return mt_ui_run ();
}
