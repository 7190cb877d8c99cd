#include "support/mt-test-workspace.h"

#include <glib/gstdio.h>
#include <locale.h>

#include "cli/mt-cli-answer.h"
#include "commands/sheet/mt-roster-commands.h"
#include "support/mt-test-disk.h"
#include "support/mt-test-files.h"

/* Of the running test. GLib's own isolated folders will not do: LeakSanitizer reports them. */
static char *folder;

#ifdef __SANITIZE_ADDRESS__
/* GLib abandons its table of quarks on purpose each time that it makes a larger one. LeakSanitizer
 * sees nothing of that stack but g_malloc(), so a suppression would hide every other leak as well.
 * This keeps only the blocks of such sizes reachable. */
#define QUARK_TABLE_STEP (2048 * sizeof (char *))
#define MOST_STEPS 16
#define MOST_BLOCKS 65536

static const volatile void *volatile blocks[MOST_STEPS][MOST_BLOCKS];

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static int counts[MOST_STEPS];
  const size_t steps = size / QUARK_TABLE_STEP;

  if (steps > 0 && steps < MOST_STEPS && size % QUARK_TABLE_STEP == 0
      && counts[steps] < MOST_BLOCKS)
    blocks[steps][g_atomic_int_add (&counts[steps], 1) % MOST_BLOCKS] = block;
}
#endif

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

MtWorkspace *
mt_test_open_workspace (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GError) error = NULL;
  MtWorkspace *workspace = mt_workspace_new (path, &error);

  g_assert_no_error (error);
  mt_workspace_load_campaign (workspace, NULL, &error);
  g_assert_no_error (error);
  return workspace;
}

MtWorkspace *
mt_test_start_workspace (const char *game)
{
  MtWorkspace *workspace = mt_test_open_workspace ();
  g_autoptr (GError) error = NULL;

  mt_workspace_create_campaign (workspace, "First", game, &error);
  g_assert_no_error (error);
  return workspace;
}

void
mt_test_run (MtWorkspace *workspace, const char *line)
{
  g_autofree char *path = mt_test_get_path ();

  mt_test_run_on (workspace, path, line);
}

void
mt_test_run_on (MtWorkspace *workspace, const char *path, const char *line)
{
  g_auto (GStrv) argv = split_command ("mettle-cli", path, line);
  const MtCliAnswer answer = mt_cli_answer (argv);

  if (answer.status != 0)
    g_error ("%s: %s", line, answer.text);
  g_free (answer.text);
  g_assert_true (mt_workspace_refresh (workspace, NULL));
}

void
mt_test_commit (MtWorkspace *workspace, MtChange *change)
{
  g_autoptr (GError) error = NULL;

  mt_workspace_commit (workspace, change, &error);
  g_assert_no_error (error);
  mt_change_free (change);
}

void
mt_test_take_step (MtWorkspace *workspace, MtDirection direction)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) events = mt_workspace_take_step (workspace, direction, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (events->len, >, 0);
}

int
mt_test_add (MtWorkspace *workspace, const char *name)
{
  MtChange *change = mt_workspace_begin (workspace);
  const int id = mt_command_add_character (change, name, FALSE);

  mt_test_commit (workspace, change);
  return id;
}

const MtCharacter *
mt_test_find (MtWorkspace *workspace, const char *name)
{
  const MtCharacter *character =
      mt_campaign_find_character (mt_workspace_get_campaign (workspace), name);

  if (character == NULL)
    g_error ("There is no %s", name);
  return character;
}

guint
mt_test_count_history (MtWorkspace *workspace)
{
  g_autoptr (GPtrArray) entries = mt_workspace_read_history (workspace, G_MAXINT64, G_MAXINT, NULL);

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
