/* The players' screen, and secret rolls. */

#include "driver/mt-ui.h"

#define BRANNOCH "Brannoch Vale"
#define SEFA "Sefa Tidecaller"
/* Each of these stands nowhere else in the campaign, so finding one is finding a leak. */
#define LICH "Xerxen"
#define LICH_SECRETS                                                                               \
  "931", "924", "47", "53", "77", "88", "431", "Phylactery", "Soulbane", "Doomed", "Betrayer"

static GtkWidget *
find_screen (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (g_strcmp0 (gtk_window_get_title (each->data), "Players’ Screen") == 0)
      return each->data;
  return NULL;
}

static GtkWidget *
open_screen (void)
{
  mt_ui_choose ("Players’ Screen", "Show in a Second Window");
  mt_ui_find (find_screen (), MT_UI_AREA, "Party");
  return find_screen ();
}

/* Hidden widgets are read too, since a screen reader or a later frame may show them. */
static void
read_all (GtkWidget *widget, GString *text)
{
  g_autofree char *name = mt_ui_read_name (widget);
  g_autofree char *description = mt_ui_read_description (widget);
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  g_string_append_printf (text, "%s\n%s\n%s\n%s\n", name, description,
                          tooltip != NULL ? tooltip : "",
                          GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    read_all (child, text);
}

static void
expect_none_of (const char *const *secrets)
{
  g_autoptr (GString) text = g_string_new (NULL);

  mt_ui_settle ();
  read_all (find_screen (), text);
  g_assert_nonnull (strstr (text->str, BRANNOCH));
  for (; *secrets != NULL; secrets++)
    if (strstr (text->str, *secrets) != NULL)
      g_error ("The players’ screen gives away “%s”:\n%s", *secrets, text->str);
}
#define expect_none(...) expect_none_of ((const char *[]){ __VA_ARGS__, NULL })

static void
set_up_fight (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_command ("add " LICH " hit-points=931 armor-class=47 --npc");
  mt_ui_command ("write " LICH " notes Phylactery");
  mt_ui_command ("write " LICH " concept Phylactery");
  mt_ui_command ("write '" SEFA "' notes Betrayer");
  mt_ui_command ("write-notes Betrayer");
  mt_ui_command ("boost " LICH " --label Doomed");
  mt_ui_command ("save-roll " LICH " Soulbane 77 --with attack --damage 2d6");
  mt_ui_command ("join " LICH " '" BRANNOCH "'");
  mt_ui_command ("initiative " LICH " 431");
  mt_ui_command ("initiative '" BRANNOCH "' 2");
}

/* Plays on, and after each step walks the screen for @secrets. */
static void
play_and_search (const char *const *secrets)
{
  static const char *const steps[] = {
    "roll-saved " LICH " Soulbane --against '" BRANNOCH "' --faces 11",
    "deal --faces 1,1",
    "next-combatant",
    "roll-saved '" BRANNOCH "' Longsword --against " LICH " --faces 11",
    "roll '" BRANNOCH "' Wisdom --target 53 --faces 11",
    "damage " LICH " 7",
    "roll-group Strength " LICH " '" BRANNOCH "' --faces 11,11",
    "roll " LICH " 77 --contest '" BRANNOCH "' --faces 11",
    "roll '" BRANNOCH "' Wisdom --contest " LICH " --faces 11",
    "throw " LICH " 1d20+77 --faces 11",
    "undo",
    "delete " LICH,
    "undo",
  };

  expect_none_of (secrets);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      mt_ui_command ("%s", steps[i]);
      expect_none_of (secrets);
    }
}

static void
test_hidden_npcs_leave_no_trace (void)
{
  set_up_fight ();
  open_screen ();
  play_and_search ((const char *[]){ LICH, "Drowned Sailor", "NPC", "urt", LICH_SECRETS, NULL });
}

static void
test_named_npcs_show_no_number_or_note (void)
{
  set_up_fight ();
  open_screen ();
  mt_ui_choose ("Players’ Screen", "Only by Name");
  mt_ui_expect_description (mt_ui_find (find_screen (), MT_UI_AREA, LICH), "Is up");
  play_and_search ((const char *[]){ "Drowned Sailor", "urt", LICH_SECRETS, NULL });

  mt_ui_command ("roll-saved " LICH " Soulbane --against '" BRANNOCH "' --faces 11");
  mt_ui_find (find_screen (), MT_UI_AREA, "1 die: 11*");
  mt_ui_expect_in (find_screen (), LICH " · vs. " BRANNOCH);
  mt_ui_expect_in (find_screen (), "Success");
  mt_ui_command ("roll '" BRANNOCH "' Wisdom --contest " LICH " --faces 11");
  mt_ui_command ("roll " LICH " 77 --contest '" BRANNOCH "' --faces 11");
  mt_ui_expect_in (find_screen (), LICH " wins");
  mt_ui_choose ("Players’ Screen", "Hidden");
  expect_none (LICH, "11", "Success");
}

static void
test_health_is_a_word (void)
{
  set_up_fight ();
  open_screen ();
  mt_ui_choose ("Players’ Screen", "By Name, with Health as a Word");
  mt_ui_expect_in (find_screen (), "Unhurt");
  play_and_search ((const char *[]){ LICH_SECRETS, NULL });
  mt_ui_expect_in (find_screen (), "Hurt");
  mt_ui_command ("damage " LICH " 459");
  mt_ui_expect_in (find_screen (), "Badly hurt");
  mt_ui_command ("damage " LICH " 465");
  mt_ui_expect_in (find_screen (), "Out");
}

static void
test_one_npc_is_kept_off (void)
{
  set_up_fight ();
  mt_ui_command ("join 'Drowned Sailor 1'");
  mt_ui_choose ("Players’ Screen", "By Name, with Health as a Word");
  mt_ui_click (mt_ui_find (mt_ui_find (mt_ui_area ("Order"), MT_UI_AREA, LICH), MT_UI_CONTROL,
                           "Combatant Menu"));
  mt_ui_press ("Keep Off the Players’ Screen");
  mt_ui_area ("Kept off the players’ screen");

  mt_ui_restart ();
  mt_ui_expect_in (open_screen (), "Drowned Sailor 1");
  mt_ui_command ("copies '2 " LICH "'");
  play_and_search ((const char *[]){ LICH, LICH_SECRETS, NULL });
}

static void
test_the_party_is_followed (void)
{
  GtkWidget *screen = NULL;

  mt_ui_open_example (MT_UI_DESTINY);
  screen = open_screen ();
  mt_ui_expect_in (mt_ui_find (screen, MT_UI_AREA, SEFA), "Exhaustion 1");
  mt_ui_roll ("Strength");
  mt_ui_find (screen, MT_UI_AREA, MT_UI_TRAY);
  mt_ui_press ("Force");
  mt_ui_find (mt_ui_find (screen, MT_UI_AREA, BRANNOCH), MT_UI_AREA, "Willpower 2 of 5");
  mt_ui_find (screen, MT_UI_AREA, "2 dice: *");
  mt_ui_command ("damage '" BRANNOCH "' 44");
  mt_ui_expect_in (mt_ui_find (screen, MT_UI_AREA, BRANNOCH), "Dying*");
  mt_ui_command ("rename Wick '" MT_UI_AWKWARD_NAME "'");
  mt_ui_expect_in (screen, MT_UI_AWKWARD_NAME);

  mt_ui_choose ("Players’ Screen", "Show in a Second Window");
  g_assert_null (find_screen ());
  gtk_window_close (GTK_WINDOW (open_screen ()));
  g_assert_null (find_screen ());
  open_screen ();
  mt_ui_command ("delete-campaign 'The Drowned Crown'");
  g_assert_null (find_screen ());
}

static void
test_a_long_order_starts_with_who_is_up (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_command ("copies '30 Drowned Sailor 1'");
  for (int i = 0; i < 25; i++)
    mt_ui_command ("next-combatant");
  mt_ui_choose ("Players’ Screen", "Only by Name");
  mt_ui_expect_in (open_screen (), "and 1? more");
  mt_ui_expect_description (
      mt_ui_find (
          find_screen (), MT_UI_AREA,
          mt_campaign_get_acting (mt_window_state_get_campaign (mt_ui_get_window_state ()))->name),
      "Is up");
}

static void
test_a_secret_roll_is_not_even_noticed (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  open_screen ();
  mt_ui_roll ("Athletics");
  mt_ui_expect_in (find_screen (), BRANNOCH " · Athletics");
  mt_ui_press ("Secret");
  mt_ui_roll ("Insight");
  mt_ui_expect (BRANNOCH " · in secret · Insight*");
  mt_ui_press ("Force");
  mt_ui_expect_in (find_screen (), BRANNOCH " · Athletics");
  expect_none ("Insight", "2 dice");

  /* The roll stays secret, whatever the switch says later. */
  mt_ui_restart ();
  mt_ui_expect_on ("Secret", TRUE);
  mt_ui_press ("Secret");
  open_screen ();
  expect_none ("Insight", "2 dice");
  mt_ui_roll ("Stealth");
  mt_ui_expect_in (find_screen (), BRANNOCH " · Stealth");
  mt_ui_press ("Undo");
  expect_none ("Insight", "Stealth");

  mt_ui_press ("Secret");
  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_roll ("Insight");
  expect_none ("Insight");
  mt_ui_expect_no (NULL, MT_UI_AREA, MT_UI_TRAY);
  mt_ui_press ("History");
  mt_ui_expect (BRANNOCH " rolled Athletics*");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*Insight*");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*the roll now stands*");
}

static void
test_what_follows_a_secret_roll_is_secret (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("roll 'Ines Okafor' 2 --contest 'Tobias Wren' --faces 8,8 --secret");
  mt_ui_command ("roll 'Tobias Wren' 1 --contest 'Ines Okafor' --faces 8");
  mt_ui_command ("extend 'Ines Okafor' Lock 2 9");
  mt_ui_command ("stage 'Ines Okafor' Lock --faces 8,8 --secret");
  mt_ui_command ("roll-group 1 'Ines Okafor' 'Tobias Wren' --faces 8,8 --secret");
  mt_ui_expect_in (open_screen (), "The dice land here.");

  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_press ("History");
  mt_ui_expect ("Ines Okafor began the extended action Lock");
  for (const char *const *line = (const char *[]){ "*rolled*", "*beats*", "*stands at*", NULL };
       *line != NULL; line++)
    mt_ui_expect_no (NULL, MT_UI_TEXT, *line);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/players/hidden-npcs-leave-no-trace", test_hidden_npcs_leave_no_trace);
  mt_ui_add ("/players/named-npcs-show-no-number-or-note", test_named_npcs_show_no_number_or_note);
  mt_ui_add ("/players/health-is-a-word", test_health_is_a_word);
  mt_ui_add ("/players/one-npc-is-kept-off", test_one_npc_is_kept_off);
  mt_ui_add ("/players/the-party-is-followed", test_the_party_is_followed);
  mt_ui_add ("/players/a-long-order-starts-with-who-is-up",
             test_a_long_order_starts_with_who_is_up);
  mt_ui_add ("/players/a-secret-roll-is-not-even-noticed", test_a_secret_roll_is_not_even_noticed);
  mt_ui_add ("/players/what-follows-a-secret-roll-is-secret",
             test_what_follows_a_secret_roll_is_secret);
  return mt_ui_run ();
}
