/* Vampire's odds with the best reroll, beside a frame, and the distribution of 100 d10 with
 * 10-again, beside dicelab. */

#include <glib/gstdio.h>
#include <time.h>

#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "dice/odds/mt-odds.h"
#include "game/mt-game-catalog.h"
#include "mt-bench.h"
#include "roll/mt-forecast.h"

#define RUNS 15
#define CALLS_A_RUN 1000
#define FORECASTS_A_RUN 20
#define FRAME_MILLISECONDS 16.7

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

/* In milliseconds. Beside a fixed frame, time that went to other programs must not count. */
static double
get_processor_time (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* The target is high, so that nearly every throw needs its best reroll. */
static void
measure_vampire (int hunger)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  g_autoptr (MtCampaign) empty =
      mt_campaign_new (1, "Bench", mt_game_catalog_get (catalog, "v5", NULL));
  g_autoptr (MtChange) change = mt_change_new (empty, NULL);
  const MtRollRequest request = { .roller = mt_command_add_character (change, "Ann", FALSE),
                                  .pool = "20",
                                  .has_target = TRUE,
                                  .target = 20,
                                  .spends = &(MtSpendChoice){ "reroll" },
                                  .n_spends = 1 };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *name = g_strdup_printf ("Vampire, 20 dice, Hunger %d, best reroll", hunger);

  g_assert_true (
      mt_command_set_traits (change, request.roller, &(MtAssignment){ "hunger", hunger }, 1));
  for (int run = 0; run < RUNS; run++)
    {
      const double start = get_processor_time ();

      for (int call = 0; call < FORECASTS_A_RUN; call++)
        {
          g_autoptr (MtForecast) forecast = mt_forecast_new (change->campaign, &request, NULL);

          g_assert_nonnull (forecast->worth);
        }
      g_array_append_vals (times, &(double){ (get_processor_time () - start) / FORECASTS_A_RUN },
                           1);
    }
  mt_bench_report (name, mt_bench_get_quantile (times, 0.5), FRAME_MILLISECONDS, "ms", 1.0 / 4);
}

static void
measure_beside_dicelab (void)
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
      return;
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
}

int
main (void)
{
  measure_vampire (2);
  measure_vampire (0);
  measure_beside_dicelab ();
  return 0;
}
