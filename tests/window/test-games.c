/* Each game from the welcome page to a restart. */

#include "driver/mt-ui.h"

#define HERO "Ida"

typedef struct
{
  const char *id;
  const char *label;

  const char *new_points;
  const char *traits[2][2]; /* with the values that they are given */
  const char *points;
  const char *working;

  void (*spend) (void);
  const char *spent_points;
  const char *refused;
  const char *reason;

  const char *pool;
  const char *boosted_trait;
  const char *boosted_points;
  const char *boosted_working;

  const char *example;
  const char *example_character;
  const char *example_points;
  const char *example_boost;
} Game;

static void
go_for_broke (void)
{
  mt_ui_type ("Dice pool", "Resolve");
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Roll");
}

static void
upgrade_with_every_point (void)
{
  mt_ui_type ("Dice pool", "6");
  mt_ui_enter ("Points", "5");
  mt_ui_press ("Roll");
}

static void
force_a_failed_check (void)
{
  mt_ui_choose ("Gain", "Roleplay");
  mt_ui_expect_points (HERO, "Willpower 1 of 7");
  mt_ui_type ("Target", "22");
  mt_ui_roll ("Strength");
  mt_ui_press ("Force");
  mt_ui_type ("Target", "");
}

static const Game games[] = {
  {
      .id = "wod",
      .label = MT_UI_WOD,
      .new_points = "Willpower 2 of 2",
      .traits = { { "Resolve", "3" }, { "Composure", "2" } },
      .points = "Willpower 5 of 5",
      .working = "Resolve 3 + Composure 2",
      .spend = go_for_broke,
      .spent_points = "Willpower 4 of 5",
      .refused = "Go for Broke",
      .reason = "Already spent this turn.",
      .pool = "Composure + Wits",
      .boosted_trait = "Resolve",
      .boosted_points = "Willpower 6 of 7",
      .boosted_working = "Resolve 3 +2 + Composure 2",
      .example = "Night Shift",
      .example_character = "Ines Okafor",
      .example_points = "Willpower 5 of 6",
      .example_boost = "Iron Mind*",
  },
  {
      .id = "focus",
      .label = MT_UI_FOCUS,
      .new_points = "Luck 1 of 1",
      .traits = { { "Will", "3" }, { "Focus", "2" } },
      .points = "Willpower 5 of 5",
      .working = "Will 3 + Focus 2",
      .spend = upgrade_with_every_point,
      .spent_points = "Willpower 0 of 5",
      .refused = "Upgrade",
      .reason = "No Willpower left.",
      .pool = "Will",
      .boosted_trait = "Will",
      .boosted_points = "Willpower 0 of 7",
      .boosted_working = "Will 3 +2 + Focus 2",
      .example = "The Salt Road",
      .example_character = "Ashet of the Wells",
      .example_points = "Willpower 4 of 5",
      .example_boost = "Bitter Tea*",
  },
  {
      .id = "destiny",
      .label = MT_UI_DESTINY,
      .new_points = "Willpower 0 of 5",
      .traits = { { "Extra Willpower", "2" }, { "Strength", "12" } },
      .points = "Willpower 0 of 7",
      .working = "5 + Extra Willpower 2",
      .spend = force_a_failed_check,
      .spent_points = "Willpower 0 of 7",
      .refused = "Limit Break",
      .reason = "No Willpower left.",
      .pool = "Dexterity",
      .boosted_trait = "Extra Willpower",
      .boosted_points = "Willpower 0 of 9",
      .boosted_working = "5 + Extra Willpower 2 +2",
      .example = "The Drowned Crown",
      .example_character = "Brannoch Vale",
      .example_points = "Willpower 3 of 5",
      .example_boost = "Giant’s Draught*",
  },
};

static void
expect_pool (const char *points, const char *working)
{
  mt_ui_expect_points (HERO, points);
  mt_ui_expect_in (mt_ui_area ("Sheet"), working);
  if (mt_window_state_get_campaign (mt_ui_get_window_state ())->game->health.max == NULL)
    mt_ui_expect_in (mt_ui_roster_row (HERO), working);
}

static void
expect_boost (const Game *game, gboolean runs)
{
  if (runs)
    {
      expect_pool (game->boosted_points, game->boosted_working);
      mt_ui_expect_in (mt_ui_area ("Sheet"), "Second Wind*");
    }
  else
    {
      expect_pool (game->spent_points, game->working);
      mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Second Wind*");
    }
}

/* What a screen reader says of the dice in the tray; for the caller. */
static char *
read_dice (void)
{
  return mt_ui_read_name (mt_ui_area (MT_UI_TRAY));
}

static void
test_play (gconstpointer data)
{
  const Game *game = data;
  g_auto (GStrv) traits = g_strsplit (game->pool, " ", -1);
  g_autofree char *working = g_strjoinv ("*", traits);
  g_autofree char *caption = g_strdup_printf (HERO " · %s *", working);
  g_autofree char *dice = NULL;
  g_autofree char *dice_after_restart = NULL;

  mt_ui_expect ("Welcome to Mettle");
  mt_ui_create_campaign (game->label, "First");
  mt_ui_expect ("No Characters Yet");
  mt_ui_add_character (HERO);
  mt_ui_expect_points (HERO, game->new_points);

  mt_ui_press ("Edit");
  for (gsize i = 0; i < G_N_ELEMENTS (game->traits); i++)
    mt_ui_enter (game->traits[i][0], game->traits[i][1]);
  expect_pool (game->points, game->working);
  mt_ui_press ("Done");

  game->spend ();
  mt_ui_expect_points (HERO, game->spent_points);
  mt_ui_expect_refusal (game->refused, game->reason);

  mt_ui_roll (game->pool);
  mt_ui_expect (caption);
  dice = read_dice ();

  mt_ui_open_boost (game->boosted_trait);
  mt_ui_type ("Amount", "2");
  mt_ui_type ("Boost name", "Second Wind");
  mt_ui_press ("Add");
  expect_boost (game, TRUE);
  mt_ui_expect_sensitive ("Redo", FALSE);
  mt_ui_press ("Undo");
  expect_boost (game, FALSE);
  mt_ui_press ("Redo");
  expect_boost (game, TRUE);

  mt_ui_restart ();
  expect_boost (game, TRUE);
  mt_ui_expect_field ("Dice pool", game->pool);
  mt_ui_expect (caption);
  dice_after_restart = read_dice ();
  g_assert_cmpstr (dice_after_restart, ==, dice);

  mt_ui_press ("Undo");
  expect_boost (game, FALSE);
  mt_ui_expect_refusal (game->refused, game->reason);
  mt_ui_press ("Undo");
  mt_ui_expect_no (NULL, MT_UI_TEXT, caption);
}

static void
test_example (gconstpointer data)
{
  const Game *game = data;

  mt_ui_open_example (game->label);
  mt_ui_expect_in (mt_ui_control ("Campaigns"), game->example);
  mt_ui_expect_points (game->example_character, game->example_points);
  mt_ui_expect_in (mt_ui_area ("Sheet"), game->example_boost);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *play = g_strdup_printf ("/games/%s/play", games[i].id);
      g_autofree char *example = g_strdup_printf ("/games/%s/example", games[i].id);

      mt_ui_add_with_data (play, test_play, &games[i]);
      mt_ui_add_with_data (example, test_example, &games[i]);
    }
  return mt_ui_run ();
}
