#include "support/mt-test-games.h"

#include <glib/gstdio.h>

#include "game/mt-game-files.h"
#include "support/mt-test-files.h"
#include "support/mt-test-workspace.h"

static char *data_folder;

void
mt_test_games_begin (void)
{
  data_folder = g_dir_make_tmp ("mettle-games-XXXXXX", NULL);
  g_assert_nonnull (data_folder);
  g_setenv ("XDG_DATA_HOME", data_folder, TRUE);
}

void
mt_test_games_end (void)
{
  mt_test_empty_folder (data_folder);
  g_assert_no_errno (g_rmdir (data_folder));
  g_clear_pointer (&data_folder, g_free);
}

static void
empty_folder (gpointer folder)
{
  mt_test_empty_folder (folder);
  g_free (folder);
}

char *
mt_test_get_game_path (const char *name)
{
  char *folder = mt_game_files_get_folder ();

  g_assert_true (g_str_has_prefix (folder, data_folder));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_test_queue_destroy (empty_folder, folder);
  return g_build_filename (folder, name, NULL);
}

void
mt_test_drop_game (const char *name, const char *json)
{
  g_autofree char *path = mt_test_get_game_path (name);
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');

  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

int
mt_test_run_with_games (void)
{
  int status = 0;

  mt_test_games_begin ();
  status = g_test_run ();
  mt_test_games_end ();
  return status;
}

char *
mt_test_get_examples_folder (void)
{
  return g_test_build_filename (G_TEST_DIST, "..", "docs", "examples", NULL);
}

static int
compare_ids (gconstpointer one, gconstpointer other)
{
  return strcmp (*(const char *const *) one, *(const char *const *) other);
}

static GPtrArray *
find_games (void)
{
  g_auto (GStrv) shipped = mt_game_files_list_shipped ();
  g_autofree char *folder = mt_test_get_examples_folder ();
  g_autoptr (GDir) examples = g_dir_open (folder, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *name = NULL;

  g_assert_nonnull (examples);
  for (char **id = shipped; *id != NULL; id++)
    g_ptr_array_add (ids, g_strdup (*id));
  while ((name = g_dir_read_name (examples)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (".json")));
  g_ptr_array_sort (ids, compare_ids);
  return ids;
}

const char *const *
mt_test_list_games (void)
{
  static GPtrArray *ids;

  if (ids == NULL)
    ids = find_games ();
  return (const char *const *) ids->pdata;
}

GString *
mt_test_read_game_file (const char *id)
{
  g_autofree char *folder = mt_game_is_shipped (id)
                                ? g_test_build_filename (G_TEST_DIST, "..", "data", "games", NULL)
                                : mt_test_get_examples_folder ();
  g_autofree char *path = g_strdup_printf ("%s/%s.json", folder, id);
  g_autoptr (GBytes) bytes = mt_test_read_file (path);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

void
mt_test_add_for_each_game (const char *prefix, GTestDataFunc test)
{
  for (const char *const *id = mt_test_list_games (); *id != NULL; id++)
    {
      g_autofree char *path = g_strjoin ("/", prefix, *id, NULL);

      g_test_add_data_func (path, *id, test);
    }
}

static void
install_example (MtWorkspace *workspace, const char *id)
{
  g_autofree char *folder = mt_test_get_examples_folder ();
  g_autofree char *path = g_strdup_printf ("%s/%s.json", folder, id);

  g_assert_nonnull (data_folder);
  g_assert_nonnull (mt_game_catalog_install (mt_workspace_get_games (workspace), path, NULL));
  g_test_queue_destroy (empty_folder, mt_game_files_get_folder ());
}

void
mt_test_create_example (MtWorkspace *workspace, const char *id)
{
  g_autofree char *name = NULL;

  if (mt_game_is_shipped (id))
    {
      g_assert_true (mt_workspace_create_campaign (workspace, NULL, id, NULL));
      return;
    }
  install_example (workspace, id);
  name = g_strconcat ("Example of ", id, NULL);
  g_assert_true (mt_workspace_create_campaign (workspace, name, id, NULL));
  mt_test_add (workspace, "Ann");
  mt_test_add (workspace, "Bo");
  mt_test_add (workspace, "Cy");
}
