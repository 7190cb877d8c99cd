/* For wait4(), which alone tells one child's memory. */
#define _DEFAULT_SOURCE

#include "mt-bench.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/mt-each.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "workspace/mt-workspace.h"

double
mt_bench_now (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
mt_bench_get_quantile (GArray *samples, double share)
{
  g_array_sort (samples, compare);
  return g_array_index (samples, double, MIN ((guint) (share * samples->len), samples->len - 1));
}

MtBenchRun
mt_bench_run (const char *const *argv)
{
  const double start = mt_bench_now ();
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  GPid child = 0;
  int status = 0;

  g_spawn_async (NULL, (char **) argv, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                 NULL, &child, &error);
  g_assert_no_error (error);
  wait4 (child, &status, 0, &usage);
  g_assert_cmpint (status, ==, 0);
  return (MtBenchRun){ mt_bench_now () - start, (double) usage.ru_maxrss / 1024 };
}

static int
add_character (MtChange *change, int number)
{
  g_autofree char *name = g_strdup_printf ("Character %d", number);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (MtAssignment));
  const int id = mt_command_add_character (change, name, number % 4 != 0);

  MT_EACH (const MtTrait, trait, change->campaign->game->traits)
    if (trait->group != NULL && trait->group->style == MT_STYLE_DOTS)
      g_array_append_vals (
          values,
          &(MtAssignment){ trait->id, trait->fallback + g_rand_int_range (change->rand, 0, 4) }, 1);
  mt_command_set_traits (change, id, (const MtAssignment *) (void *) values->data, values->len);
  mt_command_set_detail (change, id, MT_DETAIL_CONCEPT, "One of very many");
  return id;
}

/* The history is one real roll, copied: playing a million would take an hour. */
static void
lengthen_history (const char *path, int lines)
{
  g_autoptr (MtDatabase) database = mt_database_open (path, NULL);

  mt_database_begin_writing (database);
  mt_database_run (
      database,
      "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ?)"
      " INSERT INTO steps (campaign, time) SELECT 1, n FROM counter",
      MT_SQL_INT (lines));
  mt_database_run (database,
                   "INSERT INTO events (campaign, step, kind, character, arguments)"
                   " SELECT 1, steps.id, kind, character, arguments"
                   " FROM steps, (SELECT * FROM events ORDER BY id DESC LIMIT 1) WHERE time <= ?",
                   MT_SQL_INT (lines));
  g_assert_true (mt_database_end (database, NULL));
}

char *
mt_bench_make_database_for (const char *game, const char *pool, int characters)
{
  g_autofree char *folder = g_dir_make_tmp ("mettle-bench-XXXXXX", NULL);
  char *path = g_build_filename (folder, "table.db", NULL);
  g_autoptr (MtWorkspace) workspace = mt_workspace_new (path, NULL);
  g_autoptr (MtChange) change = NULL;
  int last = MT_NOBODY;

  mt_workspace_set_seed (workspace, 1);
  g_assert_true (mt_workspace_create_campaign (workspace, "Crowd", game, NULL));
  change = mt_workspace_begin (workspace);
  for (int number = 0; number < characters; number++)
    last = add_character (change, number);
  g_ptr_array_set_size (change->events, 0);
  mt_command_roll (change, &(MtRollRequest){ .roller = last, .pool = pool });
  g_assert_true (mt_workspace_commit (workspace, change, NULL));

  lengthen_history (path, characters * MT_BENCH_LINES_A_CHARACTER);
  return path;
}

char *
mt_bench_make_database (int characters)
{
  return mt_bench_make_database_for ("wod", "Wits + Composure", characters);
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      if (g_file_test (file, G_FILE_TEST_IS_DIR))
        remove_folder (file);
      else
        g_remove (file);
    }
  g_rmdir (folder);
}

void
mt_bench_remove_database (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  remove_folder (folder);
}

void
mt_bench_report (const char *name, double work, double beside, const char *unit, double goal)
{
  g_print ("%s: %.4g %s beside %.4g %s, ratio %.3g; goal %.3g, %s\n", name, work, unit, beside,
           unit, work / beside, goal, work / beside <= goal ? "met" : "MISSED");
}
