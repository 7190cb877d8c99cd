/* The files in formats/ are of each version there has been. build-aux/make-fixtures adds today's.
 */

#include "mt-test-safety.h"
#include "store/database/mt-open-database.h"
#include "workspace/mt-workspace.h"

/* Each has a campaign of its name. */
static const char *const games[] = { "own", "focus", "destiny", "wod" };

static char *
get_fixture (const char *kind, int version, const char *ending)
{
  g_autofree char *name = g_strdup_printf ("%s-%d%s", kind, version, ending);
  char *path = g_test_build_filename (G_TEST_DIST, "safety", "formats", name, NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_error ("There is no %s. build-aux/make-fixtures makes it.", name);
  return path;
}

static char *
get_archive (int version, const char *name)
{
  g_autofree char *ending = g_strdup_printf ("-%s.json", name);

  return get_fixture ("archive", version, ending);
}

/* Without indents and commas, which move when something is added. */
static GStrv
read_lines (const char *path)
{
  g_autofree char *text = NULL;
  GStrv lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_suffix (g_strstrip (*line), ","))
      (*line)[strlen (*line) - 1] = '\0';
  return lines;
}

/* A row on one line may have gained keys at its end. */
static gboolean
line_holds (const char *line, const char *earlier)
{
  const gsize length = strlen (earlier);

  return g_str_equal (line, earlier)
         || (length > 1 && g_str_has_suffix (earlier, "}")
             && strncmp (line, earlier, length - 1) == 0 && line[length - 1] == ',');
}

/* Today's export must have every line of @archive in order, and may have more. Returns the version
 * that it has. */
static int
assert_export_holds (const char *campaign, const char *archive)
{
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *path = g_strconcat (database, ".json", NULL);
  g_autofree char *command = g_strdup_printf ("--campaign %s export %s", campaign, path);
  g_auto (GStrv) expected = read_lines (archive);
  g_auto (GStrv) found = NULL;
  char **next = expected;
  int version = 0;

  mt_test_expect (command, 0, "");
  found = read_lines (path);
  for (char **line = found; *line != NULL && *next != NULL; line++)
    if (version == 0 && g_str_has_prefix (*line, "\"version\":"))
      {
        version = (int) g_ascii_strtoll (strchr (*line, ':') + 1, NULL, 10);
        next++;
      }
    else if (line_holds (*line, *next))
      next++;
  if (*next != NULL)
    g_error ("Line %d of %s is lost: %s", (int) (next - expected) + 1, archive, *next);
  return version;
}

static void
assert_play_goes_on (void)
{
  mt_test_expect ("--campaign own show Cy", 0, "Willpower 3 of 7");
  mt_test_expect ("--campaign own change-game cofd", 0, "Chronicles of Darkness");
  mt_test_expect ("--campaign own next turn", 0, "Turn 1 ended");
  mt_test_expect ("--campaign own spend Cy resist --trait defense", 1, "Needs 2 Willpower; has 1.");
  mt_test_expect ("--campaign destiny --json show Bea", 0, "\"overflow\": 1");
  mt_test_expect ("--campaign wod --json show Ann", 0, "\"lethal\": 2");
  mt_test_expect ("--campaign wod history", 0, "Game Session 1 ended");
  mt_test_expect ("--campaign wod --json spend Ann power", 1, "\"code\": \"limit\"");
  mt_test_expect ("--campaign wod delete Ann", 0, "Ann");
  mt_test_expect ("--campaign wod undo", 0, "Ann");
  mt_test_expect ("--campaign wod next-combatant", 0, "Zoë 龍");
  mt_test_expect ("--campaign wod undo", 0, "Zoë 龍");
}

static char *
list_tables (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtDatabase) database = mt_open_database (path, NULL);
  sqlite3_stmt *row = mt_database_query_values (
      database,
      "SELECT group_concat (line, char (10)) FROM (SELECT tables.name || '.' || columns.name AS line"
      " FROM sqlite_schema AS tables, pragma_table_info (tables.name) AS columns ORDER BY 1)",
      NULL);

  g_assert_true (mt_database_step (database, row));
  return mt_database_dup_text (row, 0);
}

static void
test_every_database_opens_whole (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *todays_tables = list_tables ();
  g_autoptr (MtDatabase) fresh = mt_open_database (path, NULL);
  const gint64 today = mt_database_ask (fresh, "PRAGMA user_version");

  g_clear_pointer (&fresh, mt_database_close);
  g_assert_cmpint (today, >=, 1);
  for (int version = 1; version <= today; version++)
    {
      g_autofree char *fixture = get_fixture ("database", version, ".db");
      g_autoptr (GBytes) bytes = mt_test_read_file (fixture);
      g_autofree char *tables = NULL;

      mt_test_reset (bytes);
      tables = list_tables ();
      if (!g_str_equal (tables, todays_tables))
        g_error ("Version %d comes out with other columns than a new database. A released schema "
                 "changes only by a migration; for one that is not, run build-aux/make-fixtures.",
                 version);

      /* The first archives were exported from this very file. */
      for (gsize i = 0; i < G_N_ELEMENTS (games) && version == 1; i++)
        {
          g_autofree char *archive = get_archive (version, games[i]);

          assert_export_holds (games[i], archive);
        }
      assert_play_goes_on ();
      mt_test_expect ("restore-campaign Binned", 0, "Binned");
      mt_test_expect ("list", 0, "Forgotten");
    }
}

static void
import (const char *archive, const char *part)
{
  g_autofree char *command = g_strdup_printf ("import '%s'", archive);

  mt_test_expect (command, 0, part);
}

static void
test_every_archive_opens_whole (void)
{
  for (int version = 1, today = 1; version <= today; version++)
    {
      g_autofree char *character = get_archive (version, "character");
      g_autoptr (MtWorkspace) workspace = NULL;
      g_autoptr (GBytes) portrait = NULL;

      mt_test_reset (NULL);
      for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
        {
          g_autofree char *archive = get_archive (version, games[i]);

          import (archive, games[i]);
          today = assert_export_holds (games[i], archive);
        }
      assert_play_goes_on ();

      mt_test_expect ("new-campaign Guests --game wod", 0, "");
      import (character, "Zoë 龍");
      workspace = mt_test_open_workspace ();
      portrait =
          mt_workspace_read_portrait (workspace, mt_test_find (workspace, "Zoë 龍")->portrait);
      g_assert_nonnull (portrait);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/formats/every-database-opens-whole", test_every_database_opens_whole);
  g_test_add_func ("/formats/every-archive-opens-whole", test_every_archive_opens_whole);
  return g_test_run ();
}
