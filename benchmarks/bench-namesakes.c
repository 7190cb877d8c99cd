/* Finding a free name among ten times the numbered namesakes: mettle-cli, from launch to exit. The
 * two sizes take turns. */

#include "campaign/values/mt-points.h"
#include "mt-bench.h"
#include "workspace/mt-workspace.h"

#define RUNS 7
#define FEW 3000
#define MANY 30000
#define GOAL 12

/* Without a command for each, which would look at all the names before it. */
static void
add_thugs (const char *path, int count)
{
  g_autoptr (MtWorkspace) workspace = mt_workspace_new (path, NULL);
  g_autoptr (MtChange) change = NULL;
  MtCharacter *thug = NULL;

  g_assert_true (mt_workspace_load_campaign (workspace, NULL, NULL));
  change = mt_workspace_begin (workspace);
  for (int number = 1; number <= count; number++)
    {
      g_autofree char *name = g_strdup_printf ("Thug %d", number);

      thug = mt_character_new (mt_change_take_id (change), name);
      mt_points_start (change->campaign, thug);
      mt_campaign_put_character (change->campaign, thug);
    }
  mt_change_record_args (change, MT_EVENT_ADDED, thug, NULL);
  g_assert_true (mt_workspace_commit (workspace, change, NULL));
}

/* "Crowd" to "Crowd @count", and in the bin another "Crowd" for each run. */
static void
add_campaigns (const char *path, int count)
{
  g_autoptr (MtDatabase) database = mt_database_open (path, NULL);

  mt_database_begin_writing (database);
  mt_database_run (
      database,
      "WITH RECURSIVE counter (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < ?1 + ?2)"
      " INSERT INTO campaigns (name, game, deleted_at)"
      " SELECT iif (n > ?1, 'Crowd', 'Crowd ' || n), 'wod', iif (n > ?1, 1, NULL) FROM counter",
      MT_SQL_INT (count), MT_SQL_INT (RUNS));
  g_assert_true (mt_database_end (database, NULL));
}

static void
measure (const char *cli, const char *name, void (*fill) (const char *path, int count),
         const char *command, const char *argument)
{
  const int sizes[] = { FEW, MANY };
  char *paths[G_N_ELEMENTS (sizes)];
  GArray *times[G_N_ELEMENTS (sizes)];

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      paths[i] = mt_bench_make_database (1);
      fill (paths[i], sizes[i]);
      times[i] = g_array_new (FALSE, FALSE, sizeof (double));
    }

  for (gsize run = 0; run < RUNS * G_N_ELEMENTS (sizes); run++)
    {
      const gsize i = run % G_N_ELEMENTS (sizes);
      const MtBenchRun result =
          mt_bench_run ((const char *[]){ cli, "--db", paths[i], command, argument, NULL });

      g_array_append_val (times[i], result.milliseconds);
    }

  mt_bench_report (name, mt_bench_get_quantile (times[1], 0.5),
                   mt_bench_get_quantile (times[0], 0.5), "ms", GOAL);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      mt_bench_remove_database (paths[i]);
      g_free (paths[i]);
      g_array_unref (times[i]);
    }
}

int
main (int argc, char **argv)
{
  measure (argv[1], "Duplicating one of 30,000 namesakes beside 3,000", add_thugs, "duplicate",
           "Thug 1");
  measure (argv[1], "Ten copies for a fight", add_thugs, "copies", "10 Thug 1");
  measure (argv[1], "Restoring a campaign from the bin", add_campaigns, "restore-campaign",
           "Crowd");
  return 0;
}
