#include "support/mt-test-games.h"

#include <glib/gstdio.h>

#include "game/mt-game-files.h"
#include "support/mt-test-files.h"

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
