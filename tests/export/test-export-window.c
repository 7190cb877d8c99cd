/* Exporting and printing from the window. */

#include "app/export/mt-print.h"
#include "mt-test-archive.h"
#include "window/driver/mt-ui.h"

static gboolean
find_chooser (gpointer data)
{
  GtkWidget **chooser = data;
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (GTK_IS_FILE_CHOOSER (window) && gtk_widget_get_mapped (window))
        *chooser = window;
    }
  return *chooser != NULL;
}

/* Takes the offer, and saves as @name. Returns what the file holds. */
static char *export(const char *offer, const char *suggested, const char *name)
{
  g_autofree char *path = mt_ui_get_path (name);
  g_autofree char *toast = g_strdup_printf ("Exported to “%s”", name);
  g_autofree char *offered = NULL;
  GtkWidget *chooser = NULL;
  char *contents = NULL;

  gtk_widget_activate_action (mt_ui_get_window (), "win.export", NULL);
  mt_ui_dialog ("Export");
  mt_ui_press (offer);
  mt_ui_wait (find_chooser, &chooser, "the file chooser");
  offered = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (chooser));
  g_assert_cmpstr (offered, ==, suggested);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), path);
  mt_ui_settle ();
  gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (chooser)));
  mt_ui_expect_toast (toast);
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
test_export (void)
{
  g_autofree char *campaign = NULL;
  g_autofree char *character = NULL;
  g_autofree char *roster = NULL;
  g_autofree char *sheet = NULL;

  mt_ui_create_campaign (MT_UI_WOD, "Night/Day");
  mt_ui_add_character ("Ana");
  mt_ui_add_character (MT_UI_AWKWARD_NAME);

  campaign = export("Whole Campaign", "Night-Day.json", "all.json");
  g_assert_nonnull (strstr (campaign, "\"Ana\""));
  character = export("This Character", "Smith & -Sons-.json", "one.json");
  g_assert_nonnull (strstr (character, MT_UI_AWKWARD_NAME));
  g_assert_null (strstr (character, "\"Ana\""));
  roster = export("Roster as a Spreadsheet", "Night-Day.csv", "all.csv");
  g_assert_nonnull (strstr (roster, "\r\nAna,no,"));
  sheet = export("This Sheet", "Smith & -Sons-.pdf", "one.pdf");
  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
}

static gboolean
is_enabled (const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (mt_ui_get_window ()), action);
}

static void
test_nothing_to_take (void)
{
  g_assert_false (is_enabled ("export"));
  mt_ui_create_campaign (MT_UI_FOCUS, "Empty");
  g_assert_false (is_enabled ("print"));

  gtk_widget_activate_action (mt_ui_get_window (), "win.export", NULL);
  mt_ui_expect_no (mt_ui_dialog ("Export"), MT_UI_CONTROL, "This Sheet");
  mt_ui_press ("All Sheets");
  mt_ui_expect_toast ("“Empty” has no characters to print.");
}

static void
test_print (void)
{
  g_autofree char *path = mt_ui_get_path ("printed.pdf");
  const char *argv[] = { "pdftotext", path, "-", NULL };
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autofree char *text = NULL;

  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Sefa Tidecaller");
  g_assert_true (is_enabled ("print"));

  operation = mt_print_operation_new (mt_ui_get_window_state ());
  gtk_print_operation_set_export_filename (operation, path);
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
      GTK_PRINT_OPERATION_RESULT_APPLY);
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "Sefa Tidecaller"));
  g_assert_nonnull (strstr (text, "Page 1 of 1"));
}

/* Half of the changes go to the latest roll, which only the window draws. */
static char *
mutate (const char *text, GRand *rand)
{
  const char *roll = strstr (text, "\n    \"rolls\"");
  const gsize kept = roll != NULL && g_rand_boolean (rand) ? roll - text : 0;
  g_autofree char *start = g_strndup (text, kept);
  g_autofree char *rest = mt_test_mutate_archive (text + kept, rand);

  return g_strconcat (start, rest, NULL);
}

/* A warning is fatal, so the window must draw whatever the reader lets through. */
static void
test_odd_archives (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  MtWorkspace *workspace = mt_window_state_get_workspace (mt_ui_get_window_state ());
  g_autofree char *text = NULL;

  mt_ui_open_example (game);
  mt_workspace_set_seed (workspace, 1);
  mt_ui_roll ("4");
  text = mt_test_export (workspace, NULL);
  g_assert_nonnull (strstr (text, "\"roll_dice\""));

  for (int shown = 0; shown < (g_test_thorough () ? 300 : 6);)
    {
      g_autofree char *mutant = mutate (text, rand);
      g_autoptr (MtArchiveOutcome) outcome = mt_test_try_import (workspace, mutant, NULL);

      if (outcome == NULL)
        continue;
      mt_ui_settle ();
      g_assert_cmpstr (mt_window_state_get_campaign (mt_ui_get_window_state ())->name, ==,
                       outcome->campaign);
      shown++;
    }
}

static void
test_same_label_other_id (void)
{
  MtWorkspace *workspace = mt_window_state_get_workspace (mt_ui_get_window_state ());
  g_autofree char *text = NULL;
  g_autofree char *other = NULL;

  mt_ui_open_example (MT_UI_FOCUS);
  text = mt_test_export (workspace, NULL);
  other = mt_test_replace (text, "\"trait\": \"lore\"", "\"trait\": \"wissen\"");
  mt_archive_outcome_free (mt_test_import (workspace, other));
  mt_ui_expect_description (mt_ui_control ("Lore"), "0");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/export/formats", test_export);
  mt_ui_add ("/export/nothing-to-take", test_nothing_to_take);
  mt_ui_add ("/export/print", test_print);
  mt_ui_add ("/export/same-label-other-id", test_same_label_other_id);
  mt_ui_add_with_data ("/export/odd-archives/wod", test_odd_archives, MT_UI_WOD);
  mt_ui_add_with_data ("/export/odd-archives/focus", test_odd_archives, MT_UI_FOCUS);
  mt_ui_add_with_data ("/export/odd-archives/destiny", test_odd_archives, MT_UI_DESTINY);
  return mt_ui_run ();
}
