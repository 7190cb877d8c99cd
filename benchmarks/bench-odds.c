/* The distribution of 100 d10 with 10-again, beside dicelab. */

#include <glib/gstdio.h>

#include "dice/odds/mt-odds.h"
#include "mt-bench.h"

#define RUNS 15
#define CALLS_A_RUN 1000
#define SKIPPED 77

/* dicelab has no endless explosion, so its dice go this deep, which is exact to 1e-15. */
#define DEPTH 14

static char *
write_program (const char *text)
{
  char *path = NULL;

  g_close (g_file_open_tmp ("mettle-bench-XXXXXX.dl", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static char *
format_pool (void)
{
  GString *text = g_string_new ("sum(100#sum(if >=8 d10 then 1+");

  for (int i = 0; i < DEPTH; i++)
    g_string_append (text, "sum(if ==10 d10 then 1+");
  g_string_append (text, "0");
  for (int i = 0; i <= DEPTH; i++)
    g_string_append (text, " else 0)");
  g_string_append (text, ")\n");
  return g_string_free (text, FALSE);
}

static double
time_dicelab (const char *program)
{
  return mt_bench_run ((const char *[]){ "dicelab", "--calc", "--file", program, NULL })
      .milliseconds;
}

static double
time_own (void)
{
  const MtDiceGroup group = { .reading = MT_READING_COUNT,
                              .count = 100,
                              .sides = 10,
                              .success = { 8, 10 },
                              .again = { 10, 10 } };
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
  const double start = mt_bench_now ();

  mt_dice_plan_add (plan, &group);
  for (int call = 0; call < CALLS_A_RUN; call++)
    {
      g_autoptr (MtOdds) odds = mt_odds_new (plan, &(MtGoal){ .has_target = TRUE, .target = 1 });

      g_assert_cmpfloat_with_epsilon (mt_distribution_get_mean (mt_odds_get_worth (odds)),
                                      100.0 / 3, 1e-9);
    }
  return (mt_bench_now () - start) / CALLS_A_RUN;
}

int
main (void)
{
  g_autofree char *dicelab = g_find_program_in_path ("dicelab");
  g_autofree char *text = format_pool ();
  g_autofree char *pool = NULL;
  g_autofree char *nothing = NULL;
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) peer = g_array_new (FALSE, FALSE, sizeof (double));

  if (dicelab == NULL)
    {
      g_print ("dicelab is not installed.\n");
      return SKIPPED;
    }

  pool = write_program (text);
  nothing = write_program ("0\n");
  for (int run = 0; run < RUNS; run++)
    {
      g_array_append_vals (peer, &(double){ time_dicelab (pool) - time_dicelab (nothing) }, 1);
      g_array_append_vals (own, &(double){ time_own () }, 1);
    }
  mt_bench_report ("100 d10, 10-again", mt_bench_get_quantile (own, 0.5),
                   mt_bench_get_quantile (peer, 0.5), "ms", 1.0 / 20);
  g_remove (pool);
  g_remove (nothing);
  return 0;
}
