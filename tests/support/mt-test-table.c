#include "support/mt-test-table.h"

#include <locale.h>

#include "cli/mt-cli-answer.h"
#include "play/mt-roster-commands.h"

void
mt_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

char *
mt_test_get_path (void)
{
  g_autofree char *path = mt_table_get_default_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_steal_pointer (&path);
}

MtTable *
mt_test_open_table (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GError) error = NULL;
  MtTable *table = mt_table_new (path, &error);

  g_assert_no_error (error);
  mt_table_load_campaign (table, NULL, &error);
  g_assert_no_error (error);
  return table;
}

MtTable *
mt_test_start_table (const char *game)
{
  MtTable *table = mt_test_open_table ();
  g_autoptr (GError) error = NULL;

  mt_table_create_campaign (table, "First", game, &error);
  g_assert_no_error (error);
  return table;
}

void
mt_test_run (MtTable *table, const char *line)
{
  g_autofree char *whole = g_strconcat ("mettle-cli ", line, NULL);
  g_auto (GStrv) argv = NULL;
  MtCliAnswer answer;

  g_assert_true (g_shell_parse_argv (whole, NULL, &argv, NULL));
  answer = mt_cli_answer (argv);
  if (answer.status != 0)
    g_error ("%s: %s", line, answer.text);
  g_free (answer.text);
  g_assert_true (mt_table_refresh (table, NULL));
}

void
mt_test_commit (MtTable *table, MtChange *change)
{
  g_autoptr (GError) error = NULL;

  mt_table_commit (table, change, &error);
  g_assert_no_error (error);
  mt_change_free (change);
}

void
mt_test_take_step (MtTable *table, MtDirection direction)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) events = mt_table_take_step (table, direction, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (events->len, >, 0);
}

int
mt_test_add (MtTable *table, const char *name)
{
  MtChange *change = mt_table_begin (table);
  const int id = mt_command_add_character (change, name, FALSE);

  mt_test_commit (table, change);
  return id;
}

const MtCharacter *
mt_test_find (MtTable *table, const char *name)
{
  const MtCharacter *character = mt_campaign_find_character (mt_table_get_campaign (table), name);

  if (character == NULL)
    g_error ("There is no %s", name);
  return character;
}

guint
mt_test_count_history (MtTable *table)
{
  g_autoptr (GPtrArray) entries = mt_table_read_history (table, G_MAXINT64, G_MAXINT, NULL);

  return entries->len;
}

void
mt_test_take_error (GError **error, MtError code, const char *part)
{
  g_assert_error (*error, MT_ERROR, (int) code);
  g_assert_true (g_utf8_validate ((*error)->message, -1, NULL));
  if (strstr ((*error)->message, part) == NULL)
    g_error ("“%s” is not in: %s", part, (*error)->message);
  g_clear_error (error);
}
