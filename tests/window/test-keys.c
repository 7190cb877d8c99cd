/* The window from the keyboard alone. */

#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "commands/rolling/mt-attack.h"
#include "driver/mt-ui.h"
#include "support/mt-test-workspace.h"

#define ROUNDS 3
#define FOE "Ogre"

typedef struct
{
  const char *id;
  const char *label;
  const char *pool;
  const char *before_roll; /* the keys of the first round's spend */
  const char *after_roll;
  gboolean has_attacks;
} Game;

static const Game games[] = {
  { "wod", MT_UI_WOD, "dex + 5", "s", "", TRUE },
  { "focus", MT_UI_FOCUS, "3 ability + 1 risk", "s", "" },
  { "destiny", MT_UI_DESTINY, "dex + 9", "", "s", TRUE },
  { "cofd", MT_UI_COFD, "dex + 7", "s", "", TRUE },
  { "classic-wod", MT_UI_CLASSIC, "dex + 2", "s", "", TRUE },
};

static MtWorkspace *
get_workspace (void)
{
  return mt_window_state_get_workspace (mt_ui_get_window_state ());
}

static const MtCampaign *
get_campaign (void)
{
  return mt_workspace_get_campaign (get_workspace ());
}

static int
get_round (void)
{
  return mt_campaign_get_clock (get_campaign (), get_campaign ()->game->fight.pass);
}

static int
count_points (int id)
{
  return mt_points_get (get_campaign (), mt_campaign_get_character (get_campaign (), id),
                        g_ptr_array_index (get_campaign ()->game->pools, 0))
      .current;
}

static void
start_fight (void)
{
  mt_ui_keys ("f");
  mt_ui_dialog ("Combatants");
  mt_ui_write (FOE);
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_keys ("i");
  for (guint i = 0; get_campaign ()->game->fight.sides == 0 && i < get_campaign ()->combatants->len;
       i++)
    {
      g_autofree char *initiative = g_strdup_printf ("%u", 3 + i * 5 % 7);

      mt_ui_write (initiative);
      mt_ui_keys ("Return");
    }
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, get_campaign ()->combatants)
    g_assert_true (combatant->has_initiative);
}

/* Returns whether it hurt anyone. */
static gboolean
deal_damage (void)
{
  const MtRoll *attack = mt_attack_get_pending (get_campaign ());
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  int target = MT_NOBODY;

  if (attack == NULL)
    return FALSE;
  target = attack->opponent;
  before =
      mt_health_describe (get_campaign (), mt_campaign_get_character (get_campaign (), target));
  mt_ui_keys (get_campaign ()->game->combat.soak.option != NULL ? "shift+a" : "a");
  /* Where the roll does not say how much, the key leads to the field for that. */
  if (mt_attack_get_pending (get_campaign ()) != NULL)
    mt_ui_keys ("1 Return");
  g_assert_null (mt_attack_get_pending (get_campaign ()));
  after = mt_health_describe (get_campaign (), mt_campaign_get_character (get_campaign (), target));
  return !g_str_equal (before, after);
}

static void
attack (const Game *game, gboolean aims, gboolean spends)
{
  const int id = mt_campaign_get_acting (get_campaign ())->id;
  const gboolean is_armed = mt_campaign_get_acting (get_campaign ())->saved_rolls->len > 0;
  const int points = count_points (id);
  const int last_roll = get_campaign ()->roll != NULL ? get_campaign ()->roll->stamp : -1;

  mt_ui_expect_in (mt_ui_area ("Sheet"), mt_campaign_get_acting (get_campaign ())->name);
  if (aims)
    mt_ui_keys ("t Return");
  if (aims && !is_armed)
    {
      mt_ui_keys ("l");
      mt_ui_write (game->pool);
      mt_ui_keys ("Escape");
    }
  spends &= points > 0;
  mt_ui_keys (spends ? game->before_roll : "");
  mt_ui_keys (aims && is_armed ? "1" : "r");
  mt_ui_keys (spends ? game->after_roll : "");

  g_assert_cmpint (get_campaign ()->roll->stamp, !=, last_roll);
  g_assert_cmpint (get_campaign ()->roll->roller, ==, id);
  g_assert_cmpint (get_campaign ()->roll->opponent, !=, MT_NOBODY);
  if (spends)
    g_assert_cmpint (count_points (id), ==, points - 1);
}

static void
restart (void)
{
  g_autofree char *before = mt_test_dump (get_workspace ());

  mt_ui_restart ();
  mt_ui_field ("Dice pool");
  mt_test_assert_dump (get_workspace (), before);
}

static void
test_three_rounds_are_fought_and_undone (gconstpointer data)
{
  const Game *game = data;
  g_autoptr (GHashTable) aimed = g_hash_table_new (NULL, NULL);
  g_autofree char *start = NULL;
  gint64 first_step = 0;
  gboolean has_restarted = FALSE;
  int first_round = 0;
  int turns = 0;
  int hits = 0;

  mt_ui_open_example (game->label);
  mt_ui_field ("Dice pool");
  start = mt_test_dump (get_workspace ());
  first_step = mt_workspace_find_step (get_workspace (), MT_UNDO);

  start_fight ();
  for (first_round = get_round (); get_round () < first_round + ROUNDS; turns++)
    {
      const int id = mt_campaign_get_acting (get_campaign ())->id;

      attack (game, g_hash_table_add (aimed, GINT_TO_POINTER (id)), get_round () == first_round);
      if (get_round () == first_round + 1 && !has_restarted)
        {
          restart ();
          has_restarted = TRUE;
        }
      hits += deal_damage ();
      mt_ui_keys ("n");
      g_assert_cmpint (mt_campaign_get_acting (get_campaign ())->id, !=, id);
    }
  g_assert_cmpint (turns / ROUNDS, >=, 2);
  g_assert_cmpint (hits > 0, ==, game->has_attacks);
  mt_ui_keys ("shift+f");
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, FOE);

  while (mt_workspace_find_step (get_workspace (), MT_UNDO) != first_step)
    {
      const gint64 step = mt_workspace_find_step (get_workspace (), MT_UNDO);

      mt_ui_keys ("ctrl+z");
      g_assert_cmpint (mt_workspace_find_step (get_workspace (), MT_UNDO), <, step);
    }
  mt_test_assert_dump (get_workspace (), start);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Order");
  mt_ui_expect_no (NULL, MT_UI_TEXT, FOE);
}

static void
test_single_keys_are_quiet_in_fields (void)
{
  static const char *const keys = "abcdefghilmnoprstvx FS19+-/?";
  g_autofree char *before = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("join 'Ines Okafor' 'Thrall 1'");
  before = mt_test_dump (get_workspace ());

  mt_ui_keys ("l");
  mt_ui_write (keys);
  mt_ui_expect_field ("Dice pool", keys);
  mt_ui_keys ("Escape slash");
  mt_ui_write (keys);
  mt_ui_expect_field ("Search", keys);
  mt_ui_keys ("Escape d");
  mt_ui_write (keys);
  mt_ui_expect_field ("Amount", keys);
  mt_ui_keys ("Escape");
  mt_ui_expect_nothing_in_front ();
  mt_test_assert_dump (get_workspace (), before);

  mt_ui_keys ("n");
  mt_ui_expect ("Turn * · Thrall 1");
}

static void
test_escape_leaves_a_field_before_it_closes_a_toast (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_keys ("n");
  mt_ui_expect_toast ("Turn 1 ended*");
  mt_ui_keys ("l Escape n");
  mt_ui_expect ("*Turn 3");
}

static void
test_each_key_does_its_job (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_keys ("slash");
  mt_ui_write ("tob");
  mt_ui_keys ("Return g");
  mt_ui_expect ("Tobias Wren");
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_points ("Tobias Wren", "Willpower 4 of 5");

  mt_ui_keys ("b");
  mt_ui_write ("wits");
  mt_ui_expect ("Tobias Wren: Wits, now 3");
  mt_ui_keys ("Return");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Wits +1*");

  mt_ui_keys ("d 3 Return");
  mt_ui_expect_toast ("Tobias Wren took 3 damage*");
  mt_ui_keys ("d 2 alt+h");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_toast ("*Health 4 → 6");

  mt_ui_keys ("plus plus minus");
  mt_ui_expect_field ("Dice pool", "1");
  mt_ui_keys ("o");
  mt_ui_expect_on ("Dodge", TRUE);
  mt_ui_keys ("n");
  mt_ui_expect ("*Turn 2");
  mt_ui_keys ("e");
  mt_ui_expect ("Scene 2*");
  mt_ui_keys ("c");
  mt_ui_roster_row ("Tobias Wren 1");
  mt_ui_keys ("h");
  mt_ui_dialog ("History");
  mt_ui_keys ("Escape");
  mt_ui_expect_nothing_in_front ();
}

static void
test_the_shortcuts_are_listed (void)
{
  static const char *const keys[][2] = {
    { "Search the roster", "/" },
    { "Roll", "R" },
    { "The game’s first spend", "S" },
    { "Gain points", "G" },
    { "Boost", "B" },
    { "Damage or heal", "D" },
    { "Duplicate", "C" },
    { "Next turn or combatant", "N" },
    { "End the scene", "E" },
    { "History", "H" },
  };

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_keys ("question");
  mt_ui_dialog ("Keyboard Shortcuts");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    mt_ui_expect_in (gtk_widget_get_parent (mt_ui_find (NULL, MT_UI_TEXT, keys[i][0])), keys[i][1]);
  mt_ui_keys ("Escape");
  mt_ui_expect_nothing_in_front ();
}

static void
test_combatants_are_ticked_by_name (void)
{
  static const char *const searches[] = { "thug 2", "thug 1", "rat" };

  mt_ui_create_campaign (MT_UI_WOD, "Brawl");
  for (int i = 1; i <= 10; i++)
    mt_ui_command ("add '%s %d' --npc", i % 4 == 3 ? "Rat" : "Thug", i);

  mt_ui_keys ("f");
  mt_ui_dialog ("Combatants");
  mt_ui_keys ("ctrl+f z");
  mt_ui_expect_field ("Search", "z");
  mt_ui_keys ("Escape");
  mt_ui_expect_field ("Search", "");
  mt_ui_keys ("Escape");
  mt_ui_expect_nothing_in_front ();

  mt_ui_keys ("f");
  mt_ui_dialog ("Combatants");
  mt_ui_keys ("ctrl+f");
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      mt_ui_write (searches[i]);
      mt_ui_keys ("Return");
    }
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_order ("Rat 3", "Rat 7", "Thug 1", "Thug 2");
  mt_ui_keys ("t");
  mt_ui_write ("thug");
  mt_ui_keys ("Down Down Down Return");
  mt_ui_expect_description (mt_ui_control ("Against…"), "Thug 4");
}

static void
test_a_search_leads_back_to_the_fight (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("join 'Ines Okafor' 'Tobias Wren' 'Thrall 1'");
  mt_ui_keys ("slash");
  mt_ui_write ("thr");
  mt_ui_keys ("Return alt+Up");
  mt_ui_expect_order ("Ines Okafor", "Thrall 1", "Tobias Wren");

  /* What looks selected is what the next key acts on. */
  gtk_widget_grab_focus (mt_ui_find (mt_ui_area ("Order"), MT_UI_AREA, "Thrall 1"));
  mt_ui_keys ("Down");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Tobias Wren");
}

static void
test_a_fight_with_real_dice (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("join 'Ines Okafor' 'Thrall 1'");
  mt_ui_press ("Real Dice");
  mt_ui_keys ("i 4 Return 9 Return");
  mt_ui_expect_order ("Thrall 1", "Ines Okafor");
  mt_ui_keys ("t Return 1");
  mt_ui_write ("8 9 2 3");
  mt_ui_keys ("Return a");
  mt_ui_expect_toast ("Ines Okafor took 2 damage*");
  mt_ui_keys ("n");
  mt_ui_expect ("Turn * · Ines Okafor");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path =
          g_strconcat ("/keys/three-rounds-are-fought-and-undone/", games[i].id, NULL);

      mt_ui_add_with_data (path, test_three_rounds_are_fought_and_undone, &games[i]);
    }
  mt_ui_add ("/keys/single-keys-are-quiet-in-fields", test_single_keys_are_quiet_in_fields);
  mt_ui_add ("/keys/escape-leaves-a-field-before-it-closes-a-toast",
             test_escape_leaves_a_field_before_it_closes_a_toast);
  mt_ui_add ("/keys/each-key-does-its-job", test_each_key_does_its_job);
  mt_ui_add ("/keys/the-shortcuts-are-listed", test_the_shortcuts_are_listed);
  mt_ui_add ("/keys/combatants-are-ticked-by-name", test_combatants_are_ticked_by_name);
  mt_ui_add ("/keys/a-search-leads-back-to-the-fight", test_a_search_leads_back_to_the_fight);
  mt_ui_add ("/keys/a-fight-with-real-dice", test_a_fight_with_real_dice);
  return mt_ui_run ();
}
