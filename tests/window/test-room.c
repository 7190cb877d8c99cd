/* How the window uses its room, from half a laptop's screen to a desktop's. */

#include "driver/mt-ui.h"

/* What a maximized window gets of 1366×768 under GNOME's top bar. */
#define LAPTOP 1366, 736

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  mt_ui_settle ();
  g_assert_true (gtk_widget_compute_bounds (widget, mt_ui_get_window (), &bounds));
  return bounds;
}

static void
expect_at (GtkWidget *widget, graphene_rect_t expected)
{
  const graphene_rect_t bounds = get_bounds (widget);

  g_assert_cmpfloat (bounds.origin.x, ==, expected.origin.x);
  g_assert_cmpfloat (bounds.origin.y, ==, expected.origin.y);
  g_assert_cmpfloat (bounds.size.width, ==, expected.size.width);
}

static void
expect_no_overflow (void)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (mt_ui_field ("Dice pool"), GTK_TYPE_SCROLLED_WINDOW)));

  mt_ui_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (adjustment), <=,
                     gtk_adjustment_get_page_size (adjustment));
}

typedef struct
{
  const char *name;
  const char *game;
  const char *attacker;
  const char *defender;
  const char *pool;
  const char *faces; /* NULL where Defense, which wears down, decides how many */
} Attack;

static const Attack attacks[] = {
  { "destiny", MT_UI_DESTINY, "Brannoch Vale", "Sefa Tidecaller", NULL, "15" },
  { "wod", MT_UI_WOD, "Mara Lindqvist", "Thrall 1", "Strength + Brawl + 9", NULL },
  { "cofd", MT_UI_COFD, "Noor Halabi", "Dario Quill", "9", NULL },
  { "classic", MT_UI_CLASSIC, "Odile Marsh", "The Auditor", "3", "8,9,7" },
  { "vampire", MT_UI_VAMPIRE, "Ilse Marrow", "Teo Brandt", "4", "8,9,3,2" },
  { "focus", MT_UI_FOCUS, "Ashet of the Wells", "The Tollkeeper", "2", "1,2" },
};

static void
aim (const Attack *attack)
{
  mt_ui_select (attack->attacker);
  mt_ui_press ("Against…");
  mt_ui_enter ("Find an opponent", attack->defender);
  if (attack->pool != NULL)
    mt_ui_type ("Dice pool", attack->pool);
  else
    mt_ui_press ("Longsword");
}

static void
test_the_roll_pane_fits_a_laptop (gconstpointer data)
{
  const Attack *attack = data;
  GtkWidget *roll = NULL;
  graphene_rect_t place;

  mt_ui_open_example (attack->game);
  mt_ui_resize_to (LAPTOP);
  roll = mt_ui_control ("Roll");
  place = get_bounds (roll);
  aim (attack);
  expect_at (roll, place);
  for (int i = 0; i < 5; i++)
    {
      mt_ui_press ("Roll");
      expect_no_overflow ();
      expect_at (roll, place);
    }

  mt_ui_press ("Real Dice");
  roll = mt_ui_control ("Record");
  place = get_bounds (roll);
  mt_ui_enter ("Faces", "99");
  expect_no_overflow ();
  expect_at (roll, place);
  if (attack->faces != NULL)
    mt_ui_enter ("Faces", attack->faces);
  else
    mt_ui_enter ("Successes", "3");
  mt_ui_expect_field ("Faces", "");
  if (attack->pool == NULL)
    mt_ui_control ("Sefa Tidecaller: Miracle");
  expect_no_overflow ();
  expect_at (roll, place);
}

static void
test_next_turn_stays_put (void)
{
  GtkWidget *next = NULL;
  graphene_rect_t place;

  mt_ui_open_example (MT_UI_WOD);
  next = mt_ui_control ("Next Turn");
  place = get_bounds (next);
  for (int turn = 0; turn < 10; turn++)
    mt_ui_click (next);
  mt_ui_expect ("Scene 1 · Turn 11");
  expect_at (next, place);
  mt_ui_command ("join 'Ines Okafor' 'Thrall 1'");
  g_assert_true (mt_ui_control ("Next Combatant") == next);
  expect_at (next, place);
  mt_ui_click (next);
  expect_at (next, place);
}

static void
test_a_large_window_is_used (void)
{
  float roster = 0;
  float tray = 0;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("roll 'Tobias Wren' 2 --faces 8,3");
  mt_ui_command ("roll 'Thrall 1' 2 --faces 9,9");
  mt_ui_command ("roll 'Mara Lindqvist' 1 --faces 4 --secret");
  mt_ui_command ("roll 'Mara Lindqvist' 1 --faces 5");
  mt_ui_command ("undo");
  roster = get_bounds (mt_ui_area ("Roster")).size.width;
  tray = get_bounds (mt_ui_area (MT_UI_TRAY)).size.width;
  mt_ui_expect_no (NULL, MT_UI_TEXT, "Recent Rolls");

  mt_ui_resize_to (1920, 1000);
  g_assert_cmpfloat (get_bounds (mt_ui_area ("Roster")).size.width, >, roster + 100);
  g_assert_cmpfloat (get_bounds (mt_ui_area (MT_UI_TRAY)).size.width, >, tray + 200);
  mt_ui_expect_in (mt_ui_area ("Recent Rolls"), "Tobias Wren rolled 2: 1 success (8, 3)");
  mt_ui_expect_in (mt_ui_area ("Recent Rolls"), "Thrall 1 rolled *");
  mt_ui_expect_in (mt_ui_area ("Recent Rolls"), "Secret: Mara Lindqvist rolled 1: Failure (4)");
  mt_ui_expect_no (mt_ui_area ("Recent Rolls"), MT_UI_TEXT, "*(5)");

  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_expect_no (mt_ui_area ("Recent Rolls"), MT_UI_TEXT, "*Thrall*");
  mt_ui_expect_no (mt_ui_area ("Recent Rolls"), MT_UI_TEXT, "*Mara*");
  mt_ui_resize_to (640, 700);
}

static void
test_a_narrow_window_keeps_the_order (void)
{
  GtkWidget *strip = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_resize (640);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Order of the Fight");
  mt_ui_command ("join 'Ines Okafor' 'Thrall 1'");
  strip = mt_ui_area ("Order of the Fight");
  mt_ui_expect_description (mt_ui_find (strip, MT_UI_CONTROL, "Ines Okafor"), "Is up");
  mt_ui_click (mt_ui_find (strip, MT_UI_CONTROL, "Thrall 1"));
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Thrall 1");
  mt_ui_press ("Next");
  mt_ui_expect_description (mt_ui_find (strip, MT_UI_CONTROL, "Thrall 1"), "Is up");

  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_expect_no (strip, MT_UI_CONTROL, "Thrall 1");
  mt_ui_resize (1280);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Order of the Fight");
}

static void
test_a_roster_row_shows_health (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_command ("damage Wick 4");
  mt_ui_expect_in (mt_ui_roster_row ("Wick"), "Hit Points 27 of 31");
  mt_ui_find (mt_ui_roster_row ("Wick"), MT_UI_AREA, "Willpower 1 of 5");
  mt_ui_command ("damage Wick 27");
  mt_ui_expect_in (mt_ui_roster_row ("Wick"), "Dying*");
}

static void
test_a_toast_has_three_lines_at_most (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  for (int i = 0; i < 6; i++)
    {
      mt_ui_command ("add 'Guard %d' will=1", i);
      mt_ui_command ("boost 'Guard %d' --label Dazed --for scene", i);
    }
  mt_ui_choose ("End More of the Clock", "End Act");
  mt_ui_expect_toast ("Act 1 ended\n*\n* more in the history");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*\n*\n*\n* more in the history");
}

static void
test_the_welcome_leads_with_the_first_games (void)
{
  static const char *const games[] = { MT_UI_WOD, MT_UI_FOCUS, MT_UI_DESTINY, MT_UI_COFD };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_assert_cmpint (
        gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (mt_ui_get_row (mt_ui_control (games[i])))),
        ==, i);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (attacks); i++)
    {
      g_autofree char *path =
          g_strconcat ("/room/the-roll-pane-fits-a-laptop/", attacks[i].name, NULL);

      mt_ui_add_with_data (path, test_the_roll_pane_fits_a_laptop, &attacks[i]);
    }
  mt_ui_add ("/room/next-turn-stays-put", test_next_turn_stays_put);
  mt_ui_add ("/room/a-large-window-is-used", test_a_large_window_is_used);
  mt_ui_add ("/room/a-narrow-window-keeps-the-order", test_a_narrow_window_keeps_the_order);
  mt_ui_add ("/room/a-roster-row-shows-health", test_a_roster_row_shows_health);
  mt_ui_add ("/room/a-toast-has-three-lines-at-most", test_a_toast_has_three_lines_at_most);
  mt_ui_add ("/room/the-welcome-leads-with-the-first-games",
             test_the_welcome_leads_with_the_first_games);
  return mt_ui_run ();
}
