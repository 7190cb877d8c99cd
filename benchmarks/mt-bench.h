/* What the benchmarks share. They report; a missed goal is said, and fails nothing. */

#pragma once

#include <glib.h>

#define MT_BENCH_CHARACTERS 1000
#define MT_BENCH_LINES_A_CHARACTER 100

typedef struct
{
  double milliseconds;
  double mebibytes; /* the most that it held */
} MtBenchRun;

double mt_bench_now (void);

/* The value below which @share of the @samples, of double, lie. */
double mt_bench_get_quantile (GArray *samples, double share);

/* Runs a program to its end, with its output thrown away. */
MtBenchRun mt_bench_run (const char *const *argv);

/* A database with filled sheets and a long history, in a new folder. */
char *mt_bench_make_database (int characters);
/* The same for any game, whose history consists of rolls of @pool. */
char *mt_bench_make_database_for (const char *game, const char *pool, int characters);
void mt_bench_remove_database (const char *path);

/* Prints @work as a multiple of @beside, which should be at most @goal. */
void mt_bench_report (const char *name, double work, double beside, const char *unit, double goal);
