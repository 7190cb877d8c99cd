/* Whatever commands can store, an export brings back. `-m thorough` tries many more. */

#include "base/mt-text.h"
#include "cli/mt-cli-answer.h"
#include "import/spreadsheet/mt-grid.h"
#include "mt-test-archive.h"
#include "support/mt-test-files.h"
#include "workspace/mt-export.h"
#include "workspace/mt-workspace-import.h"
#include "workspace/mt-workspace-private.h"

#define PICK(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])

typedef struct
{
  MtWorkspace *workspace;
  GRand *rand;
} Player;

static const char *const commands[] = {
  "add {text}",
  "rename {who} {text}",
  "duplicate {who}",
  "throwaway {text} --initiative {number} --health {number}",
  "set {who} {trait}={number}",
  "set {who} {pool}={number}",
  "write {who} notes {prose}",
  "write {who} concept {prose}",
  "write-notes {prose}",
  "rename-campaign {text}",
  "specialty {who} {trait} {prose}",
  "add-trait {text} {group}",
  "add-trait {text} {group} --only {who}",
  "add-feature {who} {text} {text} --text {prose} --cost {number}",
  "boost {who} {trait}+{number} --for {number}:{unit} --label {text}",
  "boost {who} {trait}-{number}",
  "boost {who} {trait}={number}",
  "boost {who} rolls+{number}",
  "throw {who} {notation}",
  "throw {who} {notation}",
  "roll {who} {sum} --target {number}",
  "roll {who} {sum} --with {option} --against {who}",
  "roll {who} {sum} --contest {who}",
  "roll {who} {sum} --spend {spend}:{number} --overrule",
  "roll {who} 1 --spend {spend} --overrule",
  "roll {who} {sum} --result {number}",
  "spend {who} {spend}:{number} --overrule --real-dice",
  "spend {who} {spend} --overrule --note {text}",
  "spend {who} {spend} --dice 1,{number} --overrule",
  "roll-standard {who} {standard} --overrule",
  "set {who} {pool}.aggravated={number}",
  "gain {who} {gain} --overrule",
  "next {unit}",
  "join {who}",
  "roll-initiative",
  "damage {who} {number}",
  "temporary {who} {number}",
  "deal {sum}",
  "counter {who} {text} {sum}",
  "save-roll {who} Saved 1 --target {number} --damage {sum}",
  "roll-saved {who} Saved --against {who}",
  "extend {who} Task {sum} {number} --cap {number}",
  "stage {who} Task",
  "house-rule pools.{pool}.max={number}",
  "house-rule spends.{spend}.cost={number}",
  "house-rule spends.{spend}.effect.count={number}",
  "house-rule gains.{gain}.amount={number}",
};

static char *
repeat (const char *text, int count)
{
  GString *repeated = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (repeated, text);
  return g_string_free (repeated, FALSE);
}

static char *
pick_id (GRand *rand, const GPtrArray *list)
{
  const MtNamed *named =
      list->len > 0 ? list->pdata[g_rand_int_range (rand, 0, (int) list->len)] : NULL;

  return g_strdup (named != NULL ? named->id : "missing");
}

/* One term, or as many of it as a pool's text holds. */
static char *
pick_sum (const MtGame *game, GRand *rand)
{
  static const char *const terms[] = { "9999", "100", "1", "100d1000" };
  g_autofree char *trait = pick_id (rand, game->traits);
  const char *term = g_rand_boolean (rand) ? PICK (rand, terms) : trait;
  g_autofree char *more = g_strconcat (g_rand_boolean (rand) ? "+" : "-", term, NULL);
  g_autofree char *rest = repeat (more, g_rand_boolean (rand) ? 499 / (int) strlen (more) - 1 : 0);

  return g_strconcat (term, rest, NULL);
}

static char *
pick_word (const char *kind, gconstpointer data)
{
  static const char *const numbers[] = { "0", "1", "20", "99", "99", "200", "999", "9999" };
  static const char *const letters[] = { "x", "🎲", "ß", "İ", "\"", "\\", "'", "=", ",", "\ufdfa" };
  static const char *const spaces[] = { "\n", "\r\n", "\t", "\x1f", " " };
  static const char *const notations[] = {
    "1000000+1",   "1000000*1000", "0-1000000*1000", "200d1000*5000", "0-200d1000*5000",
    "200d1000kl1", "200d6!>2",     "1d1000!>2",      "200dF",
  };
  const Player *player = data;
  const MtCampaign *campaign = mt_workspace_get_campaign (player->workspace);
  const MtGame *game = campaign->game;
  GRand *rand = player->rand;
  const struct
  {
    const char *kind;
    const GPtrArray *list;
  } lists[] = {
    { "trait", game->traits },        { "pool", game->pools },
    { "group", game->groups },        { "unit", game->units },
    { "spend", game->spends },        { "gain", game->gains },
    { "option", game->dice.options }, { "standard", game->standard_rolls },
  };
  const MtCharacter *character = campaign->characters->pdata[g_rand_int_range (rand, 0, 2)];

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (kind, lists[i].kind))
      return pick_id (rand, lists[i].list);
  if (g_str_equal (kind, "who"))
    return g_strdup (character->name);
  if (g_str_equal (kind, "number"))
    return g_strdup (PICK (rand, numbers));
  if (g_str_equal (kind, "notation"))
    return g_strdup (PICK (rand, notations));
  if (g_str_equal (kind, "sum"))
    return pick_sum (game, rand);
  if (g_str_equal (kind, "text"))
    return repeat (PICK (rand, letters), g_rand_boolean (rand) ? MT_MAX_NAME_LENGTH : 1);
  return repeat (g_rand_boolean (rand) ? PICK (rand, letters) : PICK (rand, spaces),
                 g_rand_int_range (rand, 0, 4) == 0 ? MT_MAX_PROSE_LENGTH : MT_MAX_LINE_LENGTH);
}

/* Returns whether the command was accepted. */
static gboolean
try_command (const Player *player)
{
  const char *command = PICK (player->rand, commands);
  g_autofree char *line = g_strdup_printf ("--seed %u %s", g_rand_int (player->rand), command);
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", line);
  MtCliAnswer answer;

  for (char **word = argv; *word != NULL; word++)
    {
      g_autofree char *pattern = *word;

      *word = mt_text_expand (pattern, pick_word, player);
    }
  answer = mt_cli_answer (argv);
  g_free (answer.text);
  g_assert_cmpint (answer.status, <, 3);
  g_assert_true (mt_workspace_refresh (player->workspace, NULL));
  return answer.status == 0;
}

/* Returns the file's path, or NULL. */
static char *
save (MtWorkspace *workspace, MtExportFormat format, GError **error)
{
  g_autofree char *path = g_strconcat (mt_workspace_get_path (workspace), ".",
                                       mt_export_format_get_ending (format), NULL);
  g_autoptr (MtExport) export = mt_export_new (workspace, format, MT_NOBODY, error);

  if (export != NULL && mt_export_save (export, path, error))
    return g_steal_pointer (&path);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  return NULL;
}

static void
assert_spreadsheet_imports (MtWorkspace *workspace)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = save (workspace, MT_EXPORT_CSV, &error);
  g_autoptr (GFile) source = g_file_new_for_path (path);
  g_autoptr (MtImportFile) file = mt_import_file_read (source, NULL, NULL, &error);
  g_autoptr (MtImportReport) report = mt_import_report_new ();
  guint listed = 0;

  g_assert_no_error (error);
  mt_workspace_import (workspace, file, &(MtImportRequest){ .is_preview = TRUE }, report, &error);
  g_assert_no_error (error);
  MT_EACH (const MtCharacter, character, campaign->characters)
    listed += !character->archived;
  g_assert_cmpuint (report->updated->len, ==, listed);
}

static void
assert_archive_is_read (MtWorkspace *workspace, const char *character)
{
  g_autofree char *text = mt_test_export (workspace, character);
  g_autoptr (GError) error = NULL;
  g_autoptr (MtArchive) archive = mt_test_read_archive (text, &error);

  g_assert_no_error (error);
}

static void
test_random_commands (gconstpointer game)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 10 : 1); seed++)
    {
      g_autoptr (MtWorkspace) workspace = mt_test_open_example (game);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed + g_str_hash (game));
      const MtCharacter *first = NULL;

      g_test_message ("seed %u", seed);
      for (int accepted = 0; accepted < (g_test_thorough () ? 120 : 16); accepted++)
        {
          while (!try_command (&(Player){ workspace, rand }))
            continue;
          assert_archive_is_read (workspace, NULL);
        }

      first = mt_workspace_get_campaign (workspace)->characters->pdata[0];
      assert_archive_is_read (workspace, first->name);
      assert_spreadsheet_imports (workspace);
      mt_test_assert_comes_back (workspace);
      g_clear_object (&workspace);
      mt_test_empty_folder (folder);
    }
}

static void
test_large_rolls (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *faces = repeat ("1000,", 17000);
  g_autofree char *endless = g_strdup_printf ("throw - 1d1000! --faces %s1", faces);
  const char *const lines[] = { "throw - 1000000+1", "throw - 0-1000000*1000", endless };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      mt_test_run (workspace, lines[i]);
      mt_test_assert_comes_back (workspace);
    }
}

static void
run_sql (MtWorkspace *workspace, const char *sql)
{
  g_autoptr (GError) error = NULL;

  mt_workspace_begin_writing (workspace);
  mt_database_run_script (workspace->database, sql);
  mt_database_end (workspace->database, &error);
  g_assert_no_error (error);
  g_assert_true (mt_workspace_load_campaign (workspace, NULL, NULL));
}

static void
test_a_clock_before_1970 (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");

  run_sql (workspace, "UPDATE steps SET time = -86400");
  mt_test_assert_comes_back (workspace);
}

/* Commands set no limit to a roster. The entries are empty, as whole ones take seconds to read. */
static void
test_a_long_roster_is_not_refused_for_its_length (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autofree char *entries = repeat ("{}, ", 100001);
  g_autofree char *list = g_strconcat ("\"characters\": [", entries, NULL);
  g_autofree char *crowded = mt_test_replace (text, "\"characters\": \\[", list);
  g_autofree char *rows = repeat ("Name\n", 1 + 100001);
  g_autoptr (MtGrid) grid = mt_grid_parse (rows, ',', 0, NULL);
  GError *error = NULL;

  g_assert_null (mt_test_read_archive (crowded, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "characters[0].id: This key is missing");
  g_assert_nonnull (grid);
}

static void
test_100001_characters (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("focus");
  g_autoptr (GError) error = NULL;
  g_autofree char *spreadsheet = NULL;

  run_sql (workspace,
           "WITH RECURSIVE counter (n) AS"
           " (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 100001)"
           " INSERT INTO characters SELECT 1, n, 'No' || n, 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0"
           " FROM counter; UPDATE campaigns SET last_id = 100001");
  assert_archive_is_read (workspace, NULL);
  spreadsheet = save (workspace, MT_EXPORT_CSV, &error);
  g_assert_no_error (error);
}

static void
test_what_would_not_import_is_not_written (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  GError *error = NULL;

  run_sql (workspace, "UPDATE traits SET value = 10000 WHERE trait = 'wits'");
  g_assert_null (save (workspace, MT_EXPORT_JSON, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "traits.wits: This must be from 0 to 9999");

  run_sql (workspace,
           "REPLACE INTO details VALUES (1, 1, 'notes', hex (zeroblob (32 * 1024 * 1024)))");
  g_assert_null (save (workspace, MT_EXPORT_CSV, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "64 MB");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_for_each_game ("/extremes/random-commands", test_random_commands);
  g_test_add_func ("/extremes/large-rolls", test_large_rolls);
  g_test_add_func ("/extremes/a-clock-before-1970", test_a_clock_before_1970);
  g_test_add_func ("/extremes/a-long-roster-is-not-refused-for-its-length",
                   test_a_long_roster_is_not_refused_for_its_length);
  if (g_test_thorough ())
    g_test_add_func ("/extremes/100001-characters", test_100001_characters);
  g_test_add_func ("/extremes/what-would-not-import-is-not-written",
                   test_what_would_not_import_is_not_written);
  return mt_test_run_with_games ();
}
