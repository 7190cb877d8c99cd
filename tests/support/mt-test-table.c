#include "support/mt-test-table.h"

#include <glib/gstdio.h>
#include <locale.h>

#include "cli/mt-cli-answer.h"
#include "commands/sheet/mt-roster-commands.h"
#include "support/mt-test-disk.h"
#include "support/mt-test-files.h"

/* Of the running test. GLib's own isolated folders will not do: LeakSanitizer reports them. */
static char *folder;

void
mt_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (argc, argv, NULL);
  mt_test_disk_install ();
}

static void
remove_folder (gpointer unused)
{
  mt_test_empty_folder (folder);
  g_assert_no_errno (g_rmdir (folder));
  g_clear_pointer (&folder, g_free);
}

char *
mt_test_get_path (void)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("mettle-test-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (remove_folder, NULL);
    }
  return g_build_filename (folder, "table.db", NULL);
}

static GStrv
split_command (const char *program, const char *path, const char *line)
{
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_strv_builder_add_many (argv, program, "--db", path, NULL);
  g_strv_builder_addv (argv, (const char **) words);
  return g_strv_builder_end (argv);
}

GStrv
mt_test_split_command (const char *program, const char *line)
{
  g_autofree char *path = mt_test_get_path ();

  return split_command (program, path, line);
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
  g_autofree char *path = mt_test_get_path ();

  mt_test_run_on (table, path, line);
}

void
mt_test_run_on (MtTable *table, const char *path, const char *line)
{
  g_auto (GStrv) argv = split_command ("mettle-cli", path, line);
  const MtCliAnswer answer = mt_cli_answer (argv);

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
