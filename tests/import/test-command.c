/* An import as a command: whole or not at all, undone in one step, and safe to repeat. */

#include "cli/mt-cli-answer.h"
#include "mt-test-import.h"
#include "workspace/mt-workspace-private.h"

#define ORLA "foundry-new.json"

static guint
count_characters (MtWorkspace *workspace)
{
  return mt_workspace_get_campaign (workspace)->characters->len;
}

static void
import_orla (MtWorkspace *workspace, const char *before, const char *after, const char *warning)
{
  g_autofree char *text = mt_test_edit_sample (ORLA, (const char *[]){ before, after, NULL });

  mt_test_import (workspace, text, warning);
}

static void
test_an_update_keeps_what_play_gave (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  import_orla (workspace, NULL, NULL, NULL);
  g_assert_cmpstr (mt_test_get_detail (workspace, "Orla", "concept"), ==,
                   "Dwarf · Fighter · Rogue");
  mt_test_run (workspace, "set Orla willpower=3 save-dc=14 stealth=1");
  mt_test_run (workspace, "boost Orla wisdom+2");
  mt_test_run (workspace, "write Orla notes Mine");
  mt_test_run (workspace, "write Orla concept Smith");

  import_orla (workspace, "'value': 15", "'value': 10", NULL);
  g_assert_cmpuint (count_characters (workspace), ==, 1);
  mt_test_assert_values (workspace, "Orla",
                         "strength=10 stealth=0 willpower=3 wisdom=14 save-dc=14");
  g_assert_cmpstr (mt_test_get_detail (workspace, "Orla", "notes"), ==, "Mine");
  g_assert_cmpstr (mt_test_get_detail (workspace, "Orla", "concept"), ==, "Smith");
}

static void
test_the_source_outlasts_a_new_name (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  import_orla (workspace, NULL, NULL, NULL);
  mt_test_run (workspace, "rename Orla Mine");
  import_orla (workspace, "'value': 15", "'value': 12", NULL);
  mt_test_assert_values (workspace, "Mine", "strength=12");
  import_orla (workspace, "Orla", "Theirs", "Mine is now called “Theirs”*");
  g_assert_cmpuint (count_characters (workspace), ==, 1);

  mt_test_add (workspace, "Taken");
  import_orla (workspace, "Orla", "Taken", "Theirs is not renamed*");
  mt_test_assert_values (workspace, "Taken", "strength=10");
}

static void
test_a_name_finds_its_character (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  mt_test_run (workspace, "add ORLA");
  import_orla (workspace, NULL, NULL, NULL);
  import_orla (workspace, "orla000000000001", "other", "*came from another source*");
  mt_test_run (workspace, "archive Orla");
  import_orla (workspace, "orla000000000001", "other", "*in the archive*");
  g_assert_cmpuint (count_characters (workspace), ==, 1);
}

static void
test_a_spreadsheet_updates (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_import (workspace, "Name,Res,Composure,Dex,Wits,Defense,Haunt\nAnn,3,2,2,3,2,Docks",
                  NULL);
  mt_test_run (workspace, "set Ann willpower=4");
  mt_test_import (workspace, "Name,Res,Dex,Defense,Willpower,Haunt,Car\nAnn,4,3,2,6,Docks,Van",
                  "Ann keeps Willpower 4; the file says 6.");
  mt_test_assert_values (workspace, "Ann", "resolve=4 composure=2 defense=3 willpower=4");
  g_assert_cmpstr (mt_test_get_detail (workspace, "Ann", "notes"), ==, "Haunt: Docks\nCar: Van");
  mt_test_import (workspace, "Name,Res\nAnn,1", NULL);
  mt_test_assert_values (workspace, "Ann", "willpower=3");
}

static void
test_namesakes_are_numbered_once (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  for (int round = 0; round < 2; round++)
    {
      mt_test_import (workspace, "Name,Str\nThug,2\nthug,3\nThug 2,4", "*becomes “thug 3”.");
      g_assert_cmpuint (count_characters (workspace), ==, 3);
      mt_test_assert_values (workspace, "Thug 2", "strength=4");
      mt_test_assert_values (workspace, "Thug 3", "strength=3");
    }
}

static void
test_one_undo_takes_it_all_back (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  mt_test_add (workspace, "Ann");
  before = mt_test_dump (workspace);
  mt_test_import (workspace, "Name,Str\nAnn,3\nBob,2\nCy,4", NULL);
  after = mt_test_dump (workspace);
  mt_test_take_step (workspace, MT_UNDO);
  mt_test_assert_dump (workspace, before);
  mt_test_take_step (workspace, MT_REDO);
  mt_test_assert_dump (workspace, after);
}

/* The change is made by the time that its first row is written, so this cancels the storing. */
static void
cancel (void *cancellable, int operation, const char *schema, const char *table, sqlite3_int64 row)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling_stores_nothing (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GString) text = g_string_new ("Name,Str\n");
  g_autofree char *before = mt_test_dump (workspace);

  for (int i = 0; i < 500; i++)
    g_string_append_printf (text, "Extra %d,2\n", i);

  for (int is_new = FALSE; is_new <= TRUE; is_new++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      g_autoptr (MtWorkspace) reader = NULL;
      g_autoptr (GPtrArray) campaigns = NULL;
      const MtImportRequest request = { FALSE, is_new ? "wod" : NULL, "Second", NULL, cancellable };

      sqlite3_update_hook (mt_database_get_handle (workspace->database), cancel, cancellable);
      g_assert_null (mt_test_try_import (workspace, text->str, -1, &request, &error));
      sqlite3_update_hook (mt_database_get_handle (workspace->database), NULL, NULL);
      g_assert_true (g_cancellable_is_cancelled (cancellable));

      reader = mt_test_open_workspace ();
      campaigns = mt_workspace_list_campaigns (reader, NULL);
      g_assert_cmpuint (campaigns->len, ==, 1);
      mt_test_assert_dump (reader, before);
      mt_test_assert_dump (workspace, before);
    }
  mt_test_import (workspace, text->str, NULL);
}

/* Runs mettle-cli with @line, in which FILE stands for a file beside the database. */
static char *
run (MtWorkspace *workspace, const char *line, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (mt_workspace_get_path (workspace));
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autoptr (GString) filled = g_string_new (line);
  g_auto (GStrv) arguments = NULL;
  MtCliAnswer answer;

  g_string_replace (filled, "FILE", quoted, 1);
  arguments = mt_test_split_command ("mettle-cli", filled->str);
  answer = mt_cli_answer (arguments);
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  return answer.text;
}

static void
expect (MtWorkspace *workspace, const char *line, const char *name, const char *pattern)
{
  g_autofree char *reply = run (workspace, line, name);

  if (!g_pattern_match_simple (pattern, reply))
    g_error ("“%s” answered: %s", line, reply);
}

static void
test_an_exported_roster_comes_back (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *before = NULL;

  mt_test_run (workspace, "add =1+1 resolve=3 willpower=1 --npc");
  mt_test_run (workspace, "write =1+1 notes '-a, \"b\"\nc'");
  mt_test_run (workspace, "add-trait Vigor merits --only =1+1");
  mt_test_run (workspace, "set =1+1 vigor=2");
  before = mt_test_dump (workspace);
  expect (workspace, "export FILE", "out.csv", "Exported*");
  expect (workspace, "--json import FILE", "out.csv",
          "*\"updated\": [\"=1+1\"], \"warnings\": []*");
  mt_test_assert_dump (workspace, before);

  mt_test_run (workspace, "delete =1+1");
  expect (workspace, "import FILE --dry-run", "out.csv", "To add:\n  =1+1*");
  g_assert_cmpuint (count_characters (workspace), ==, 0);
  expect (workspace, "import FILE --column Vigor=luck", "out.csv", "*“luck”*");
  expect (workspace, "import FILE --column Vigor=ignore", "out.csv", "Added:*");
  mt_test_assert_values (workspace, "=1+1", "resolve=3 willpower=1 npc=1");
  g_assert_cmpstr (mt_test_get_detail (workspace, "=1+1", "notes"), ==, "-a, \"b\"\nc");
  expect (workspace, "--json import FILE", "missing.csv", "*\"input\"*missing.csv*");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/command/an-update-keeps-what-play-gave", test_an_update_keeps_what_play_gave);
  g_test_add_func ("/command/the-source-outlasts-a-new-name", test_the_source_outlasts_a_new_name);
  g_test_add_func ("/command/a-name-finds-its-character", test_a_name_finds_its_character);
  g_test_add_func ("/command/a-spreadsheet-updates", test_a_spreadsheet_updates);
  g_test_add_func ("/command/namesakes-are-numbered-once", test_namesakes_are_numbered_once);
  g_test_add_func ("/command/one-undo-takes-it-all-back", test_one_undo_takes_it_all_back);
  g_test_add_func ("/command/cancelling-stores-nothing", test_cancelling_stores_nothing);
  g_test_add_func ("/command/an-exported-roster-comes-back", test_an_exported_roster_comes_back);
  return g_test_run ();
}
