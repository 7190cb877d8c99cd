/* Spreadsheets, printed sheets, and how their files are written. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "cli/mt-cli-answer.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "mt-test-archive.h"
#include "workspace/mt-workspace.h"

#define INES "Ines Okafor"

static char *
get_path (const char *name)
{
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (database);

  return g_build_filename (folder, name, NULL);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* Runs "@verb FILE @flags", and checks its status and that its answer holds @part. */
static void
run_on_file (const char *verb, const char *name, const char *flags, int status, const char *part)
{
  g_autofree char *path = get_path (name);
  g_autofree char *line = g_strdup_printf ("%s '%s' %s", verb, path, flags);
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", line);
  const MtCliAnswer answer = mt_cli_answer (argv);

  if (answer.status != status || strstr (answer.text, part) == NULL)
    g_error ("%s: %d, %s", line, answer.status, answer.text);
  g_free (answer.text);
}

static void
set_notes (MtWorkspace *workspace, const char *name, const char *notes)
{
  MtChange *change = mt_workspace_begin (workspace);

  mt_command_set_detail (change, mt_test_find (workspace, name)->id, MT_DETAIL_NOTES, notes);
  mt_test_commit (workspace, change);
}

/* What poppler makes of the PDF: its text, or with "pdfimages" a list of its pictures. */
static char *
read_pdf (const char *tool, const char *name)
{
  g_autofree char *path = get_path (name);
  const char *text_argv[] = { tool, "-layout", path, "-", NULL };
  const char *list_argv[] = { tool, "-list", path, NULL };
  g_autoptr (GError) error = NULL;
  char *output = NULL;

  g_spawn_sync (NULL, (char **) (g_str_equal (tool, "pdftotext") ? text_argv : list_argv), NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, NULL, &error);
  g_assert_no_error (error);
  return output;
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, G_REGEX_DOTALL, 0))
    g_error ("Nothing matches %s in:\n%s", pattern, text);
}

static void
test_csv (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("focus");
  g_autofree char *text = NULL;

  mt_test_run (workspace, "add =1+1 will=3 --npc");
  mt_test_run (workspace, "add 'Zoë \"Z\", Jr.' will=2");
  mt_test_run (workspace, "add Gone");
  mt_test_run (workspace, "archive Gone");
  set_notes (workspace, "=1+1", "-one\ntwo");
  run_on_file ("export", "roster.CSV", "--json", 0, "\"csv\"");
  text = read_file ("roster.CSV");
  assert_matches (text, "^\\x{feff}Name,NPC,Concept,Will,Focus,[^\n]*,Notes\r\n"
                        "\"Zoë \"\"Z\"\", Jr.\",no,,2,0,[0-9,]*\r\n"
                        "'=1\\+1,yes,,3,0,[0-9,]*\"'-one\ntwo\"\r\n$");
}

/* The roster goes into a bare campaign of its game, and must come out of that the same. */
static void
test_csv_comes_back (gconstpointer game)
{
  static const char *const texts[] = {
    "=1+1", "+1", "-x", "@a", "'Tis", "''", "'=1", "a,b;c", "\"Q\"", "007", "Name", "龍 ليلى",
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace (game);
  const MtTrait *first_trait = mt_workspace_get_campaign (workspace)->game->traits->pdata[0];
  g_autofree char *edit = g_strdup_printf ("set @a %s=4 willpower=1", first_trait->id);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *notes = g_strconcat (i % 2 ? "\t" : "", texts[i], "\n\n  indented", NULL);

      mt_test_add (workspace, texts[i]);
      set_notes (workspace, texts[i], notes);
    }
  mt_test_run (workspace, edit);
  if (mt_workspace_get_campaign (workspace)->game->health.max != NULL)
    mt_test_run (workspace, "damage 007 2");
  run_on_file ("export", "first.csv", "", 0, "");

  g_assert_true (mt_workspace_create_campaign (workspace, "Bare", game, NULL));
  run_on_file ("import", "first.csv", "", 0, "");
  run_on_file ("export", "second.csv", "", 0, "");
  first = read_file ("first.csv");
  second = read_file ("second.csv");
  g_assert_cmpstr (second, ==, first);

  /* A derived value is in the file, and still derived afterwards. */
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  MT_EACH (const MtTrait, trait, mt_workspace_get_campaign (workspace)->game->traits)
    g_assert_false (mt_trait_is_overridden (mt_test_find (workspace, "=1+1"), trait));
}

static void
test_pdf (gconstpointer game)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example (game);
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autofree char *text = NULL;

  run_on_file ("export", "all.pdf", "", 0, "all.pdf");
  text = read_pdf ("pdftotext", "all.pdf");
  MT_EACH (const MtCharacter, character, campaign->characters)
    assert_matches (text, character->name);
  MT_EACH (const MtTrait, trait, campaign->game->traits)
    if (trait->group != NULL)
      assert_matches (text, trait->label);
}

static void
test_damage_types (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("destiny");
  g_autofree char *text = NULL;

  mt_test_run (workspace, "add Wiz");
  mt_test_run (workspace, "affinity Wiz cold --immune");
  mt_test_run (workspace, "save-roll Wiz Blast dexterity --forces --half --damage 2d6 --type fire");
  run_on_file ("export", "one.pdf", "--character Wiz", 0, "one.pdf");
  text = read_pdf ("pdftotext", "one.pdf");
  assert_matches (text, "Immune: Cold.*Blast.*2d6 · Fire · The targets: a save takes half");
}

static void
test_long_sheet (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new ("Smith & <Sons>.*");
  g_autofree char *text = NULL;
  g_autofree char *pictures = NULL;

  for (int i = 1; i <= 150; i++)
    {
      g_string_append_printf (notes, "<b>Night %d.\n", i);
      g_string_append_printf (expected, "<b>Night %d\\..*?", i);
    }
  set_notes (workspace, INES, notes->str);
  mt_test_give_portrait (workspace, INES, 64);
  mt_test_run (workspace, "damage '" INES "' 2 lethal");
  mt_test_run (workspace, "counter '" INES "' Bullets 6");
  mt_test_run (workspace, "save-roll '" INES "' Pistol dex+firearms");
  mt_test_run (workspace, "rename '" INES "' 'Smith & <Sons>'");
  run_on_file ("export", "one.pdf", "--character 'smith & <sons>'", 0, "one.pdf");

  text = read_pdf ("pdftotext", "one.pdf");
  pictures = read_pdf ("pdfimages", "one.pdf");
  assert_matches (text, expected->str);
  assert_matches (text, "Page 3 of [34]");
  assert_matches (text,
                  "Health +5 of 7 +Lethal 2.*Bullets +6 of 6.*Pistol\\W+Dexterity \\+ Firearms");
  assert_matches (pictures, "image +64 +64");
}

static void
test_refusals (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *folder = get_path ("folder.json");
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *journal = g_strconcat (database, "-journal", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "..", "link.json", NULL);

  run_on_file ("export", "a.txt", "", 2, "a.txt” must end in");
  run_on_file ("export", "a.pdf", "", 2, "no characters");
  run_on_file ("export", "a.json", "--character Nobody", 2, "“Nobody”");
  run_on_file ("export", "missing/a.json", "", 3, "a.json” cannot be written: No such file");

  g_assert_no_errno (g_mkdir (folder, 0700));
  run_on_file ("export", "folder.json", "", 2, "not a plain file");
  g_assert_no_errno (g_rmdir (folder));

  g_assert_true (g_file_make_symbolic_link (link, database, NULL, NULL));
  run_on_file ("export", "link.json", "", 2, "own database");
  g_assert_true (g_file_delete (link, NULL, NULL));
  g_assert_true (g_file_set_contents (journal, "", 0, NULL));
  g_assert_true (g_file_make_symbolic_link (link, journal, NULL, NULL));
  run_on_file ("export", "link.json", "", 2, "own database");
}

static void
test_full_disk (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  struct rlimit usual;

  run_on_file ("export", "kept.json", "", 0, "kept.json");
  before = read_file ("kept.json");
  mt_test_give_portrait (workspace, INES, 512);

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 500000, usual.rlim_max }));
  run_on_file ("export", "kept.json", "", 3, "kept.json” cannot be written");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  after = read_file ("kept.json");
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/export/csv", test_csv);
  g_test_add_data_func ("/export/csv-comes-back/destiny", "destiny", test_csv_comes_back);
  g_test_add_data_func ("/export/csv-comes-back/wod", "wod", test_csv_comes_back);
  g_test_add_data_func ("/export/csv-comes-back/focus", "focus", test_csv_comes_back);
  g_test_add_data_func ("/export/pdf/wod", "wod", test_pdf);
  g_test_add_data_func ("/export/pdf/focus", "focus", test_pdf);
  g_test_add_data_func ("/export/pdf/destiny", "destiny", test_pdf);
  g_test_add_func ("/export/pdf/damage-types", test_damage_types);
  g_test_add_func ("/export/pdf/long-sheet", test_long_sheet);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/export/full-disk", test_full_disk);
  return g_test_run ();
}
