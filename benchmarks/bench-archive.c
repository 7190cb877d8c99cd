/* Writing and importing a campaign's archive, beside one a tenth of its size. */

#include "mt-bench.h"

#define RUNS 3
#define MEMORY_GOAL_MIB 150

typedef struct
{
  MtBenchRun export;
  MtBenchRun import;
} Times;

static void
keep_faster (MtBenchRun *best, MtBenchRun run)
{
  if (best->milliseconds == 0 || run.milliseconds < best->milliseconds)
    *best = run;
}

static Times
measure (const char *cli, int characters)
{
  g_autofree char *database = mt_bench_make_database (characters);
  g_autofree char *archive = g_strconcat (database, ".json", NULL);
  Times times = { 0 };

  for (int run = 0; run < RUNS; run++)
    {
      g_autofree char *target = mt_bench_make_database (1);

      keep_faster (&times.export, mt_bench_run ((const char *[]){ cli, "--db", database, "export",
                                                                  archive, NULL }));
      keep_faster (&times.import,
                   mt_bench_run ((const char *[]){ cli, "--db", target, "import", archive, NULL }));
      mt_bench_remove_database (target);
    }
  mt_bench_remove_database (database);
  return times;
}

int
main (int argc, char **argv)
{
  const Times small = measure (argv[1], MT_BENCH_CHARACTERS / 10);
  const Times large = measure (argv[1], MT_BENCH_CHARACTERS);

  mt_bench_report ("Export of 1,000 characters beside 100", large.export.milliseconds,
                   small.export.milliseconds, "ms", 12);
  mt_bench_report ("Their import", large.import.milliseconds, small.import.milliseconds, "ms", 12);
  mt_bench_report ("Its memory", large.import.mebibytes, small.import.mebibytes, "MiB", 12);
  mt_bench_report ("Its memory beside the goal", large.import.mebibytes, MEMORY_GOAL_MIB, "MiB", 1);
  return 0;
}
