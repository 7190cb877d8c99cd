/* Start-up with a large campaign, beside an empty window. The three programs take turns. */

#include "mt-bench.h"

#define RUNS 21

enum
{
  EMPTY,
  FIRST_FRAME,
  WHOLE_ROSTER,
  N_PROGRAMS
};

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;
  GArray *times[N_PROGRAMS];
  GArray *sizes[N_PROGRAMS];
  MtBenchRun medians[N_PROGRAMS];

  g_assert_cmpint (argc, ==, 1 + N_PROGRAMS);
  path = mt_bench_make_database (MT_BENCH_CHARACTERS);
  for (int i = 0; i < N_PROGRAMS; i++)
    {
      times[i] = g_array_new (FALSE, FALSE, sizeof (double));
      sizes[i] = g_array_new (FALSE, FALSE, sizeof (double));
    }

  for (int run = 0; run < RUNS * N_PROGRAMS; run++)
    {
      const int i = run % N_PROGRAMS;
      const MtBenchRun result =
          mt_bench_run ((const char *[]){ argv[1 + i], i == EMPTY ? NULL : "--db", path,
                                          i == FIRST_FRAME ? "--exit-after-startup" : NULL, NULL });

      g_array_append_val (times[i], result.milliseconds);
      g_array_append_val (sizes[i], result.mebibytes);
    }

  for (int i = 0; i < N_PROGRAMS; i++)
    {
      medians[i] = (MtBenchRun){ mt_bench_get_quantile (times[i], 0.5),
                                 mt_bench_get_quantile (sizes[i], 0.5) };
      g_array_unref (times[i]);
      g_array_unref (sizes[i]);
    }
  mt_bench_report ("start to first frame, time", medians[FIRST_FRAME].milliseconds,
                   medians[EMPTY].milliseconds, "ms", 1.3);
  mt_bench_report ("start to first frame, memory", medians[FIRST_FRAME].mebibytes,
                   medians[EMPTY].mebibytes, "MiB", 1.5);
  mt_bench_report ("start to whole roster, time", medians[WHOLE_ROSTER].milliseconds,
                   medians[EMPTY].milliseconds, "ms", 2);
  mt_bench_remove_database (path);
  return 0;
}
