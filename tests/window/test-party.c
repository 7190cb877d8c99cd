/* The party view, boosts for several, and the screen turned to the players. */

#include "driver/mt-ui.h"

#define INES "Ines Okafor"
#define TOBIAS "Tobias Wren"
#define THRALL "Thrall 1"

static GtkWidget *
find_member (const char *name)
{
  return mt_ui_find (mt_ui_area ("Party"), MT_UI_AREA, name);
}

static void
open_party (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Party View");
}

static void
test_each_row_spends_gains_and_hurts (void)
{
  open_party ();
  mt_ui_expect_in (find_member (INES), "Iron Mind*");
  mt_ui_choose ("Spend for " TOBIAS, "Power");
  mt_ui_find (find_member (TOBIAS), MT_UI_AREA, "Willpower 2 of 5");
  mt_ui_expect_in (find_member (TOBIAS), "Spent this turn");
  mt_ui_choose ("Gain for " THRALL, "Vice");
  mt_ui_find (find_member (THRALL), MT_UI_AREA, "Willpower 4 of 4");
  mt_ui_press ("Damage or Heal " TOBIAS);
  mt_ui_enter ("Amount", "6");
  mt_ui_expect_in (find_member (TOBIAS), "−2");
  mt_ui_press ("Next Turn");
  mt_ui_expect_no (find_member (TOBIAS), MT_UI_TEXT, "Spent this turn");
  mt_ui_press ("Undo");
  mt_ui_expect_in (find_member (TOBIAS), "Spent this turn");

  mt_ui_restart ();
  mt_ui_press ("Sheet of " THRALL);
  mt_ui_expect_in (mt_ui_area ("Sheet"), THRALL);
}

static void
test_resist_is_chosen_from_a_row (void)
{
  open_party ();
  mt_ui_choose ("Spend for " TOBIAS, "Resist");
  mt_ui_press ("Stamina");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_in (find_member (TOBIAS), "Spent this turn · Resist");
}

static void
test_limit_break_is_confirmed_from_a_row (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_press ("Party View");
  mt_ui_choose ("Spend for Sefa Tidecaller", "Limit Break");
  mt_ui_dialog ("Limit Break");
  mt_ui_click (gtk_window_get_default_widget (GTK_WINDOW (mt_ui_get_front ())));
  mt_ui_expect_nothing_in_front ();
  mt_ui_find (find_member ("Sefa Tidecaller"), MT_UI_AREA, "Willpower 0 of 6");
}

static void
test_the_lists_follow_the_selection (void)
{
  open_party ();
  mt_ui_command ("throwaway 'Walker 1'");
  for (int i = 0; i < 20; i++)
    mt_ui_command ("duplicate 'Walker 1'");
  mt_ui_command ("throwaway Zombie");
  mt_ui_keys ("slash z Return");
  mt_ui_expect_in_view (mt_ui_area ("Party"), "Zombie");
  mt_ui_expect_in_view (mt_ui_area ("Order"), "Zombie");

  mt_ui_keys ("slash t o b Return");
  mt_ui_expect_in_view (mt_ui_area ("Party"), TOBIAS);
  mt_ui_expect_in_view (mt_ui_area ("Roster"), INES);
}

static void
test_a_boost_goes_on_several (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Boost");
  mt_ui_press ("All Rolls");
  mt_ui_type ("Amount", "2");
  mt_ui_type ("Boost name", "Smoke");
  mt_ui_press ("Others Too");
  mt_ui_press (TOBIAS);
  mt_ui_press (THRALL);
  mt_ui_press ("Drain");
  mt_ui_select (TOBIAS);
  mt_ui_type ("Dice pool", "5");
  mt_ui_expect ("*Smoke 2 = 3 dice");
  mt_ui_press ("Party View");
  mt_ui_expect_in (find_member (INES), "*Smoke*");
  mt_ui_expect_in (find_member (THRALL), "Smoke*");
  mt_ui_expect_no (find_member ("Mara Lindqvist"), MT_UI_TEXT, "*Smoke*");
  mt_ui_press ("Undo");
  mt_ui_expect_no (mt_ui_area ("Party"), MT_UI_TEXT, "*Smoke*");
}

static void
test_a_boost_is_only_a_label (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_press ("Boost");
  mt_ui_press ("Only a Label");
  mt_ui_press ("Round");
  mt_ui_type ("Length", "2");
  mt_ui_enter ("Boost name", "Poisoned");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Poisoned · 2 rounds left");
  mt_ui_press ("Next Turn");
  mt_ui_press ("Next Turn");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Poisoned*");
}

/* Whether anything in view says, holds, or tells a screen reader of a secret. */
static gboolean
gives_away (GtkWidget *widget)
{
  static const char *const secrets[] = { "Thrall",   "Landlord", "Rent collector", "Ghoul",
                                         "grey ash", "Fists",    "Venom",          "trapdoor" };
  g_autofree char *name = mt_ui_read_name (widget);
  g_autofree char *description = mt_ui_read_description (widget);
  g_autofree char *typed =
      GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget) ? mt_ui_read_field (widget) : NULL;
  g_autofree char *all = g_strjoin ("\n", name, description, typed, NULL);

  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    if (strstr (all, secrets[i]) != NULL)
      {
        g_test_message ("A %s gives away “%s”", G_OBJECT_TYPE_NAME (widget),
                        g_strdelimit (all, "\n", ' '));
        return TRUE;
      }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gives_away (child))
      return TRUE;
  return FALSE;
}

static void
expect_no_secret (void)
{
  mt_ui_settle ();
  mt_ui_settle ();
  g_assert_false (gives_away (mt_ui_get_front ()));
}

static void
look_into (const char *action)
{
  g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), action, NULL));
  expect_no_secret ();
  mt_ui_dismiss ();
  mt_ui_expect_nothing_in_front ();
}

static void
test_nothing_of_an_npc_shows (void)
{
  static const char *const actions[] = { "win.history", "win.recap", "win.fight",
                                         "win.choose-opponent", "win.export" };

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("write-notes 'A trapdoor'");
  mt_ui_command ("write '" INES "' notes 'The grey ash again'");
  mt_ui_command ("join '" THRALL "' '" INES "' 'The Landlord'");
  mt_ui_command ("throwaway Ghoul");
  mt_ui_command ("roll Ghoul 5 --result 5");
  mt_ui_command ("leave Ghoul");
  mt_ui_command ("boost '" THRALL "' strength+1 --for 1:turn --label Venom");
  mt_ui_command ("roll '" INES "' 9 --against 'The Landlord' --result 5");
  mt_ui_command ("roll '" INES "' 9 --contest 'The Landlord' --result 1");
  mt_ui_command ("roll 'The Landlord' 9 --contest '" INES "' --result 2");
  mt_ui_choose ("Against…", INES);
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Fists");
  mt_ui_expect_toast ("*" THRALL "*");
  g_assert_true (gives_away (mt_ui_get_window ()));

  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_expect ("NPCs and notes are hidden.");
  expect_no_secret ();
  mt_ui_expect_order (INES);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    look_into (actions[i]);
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (mt_ui_get_window ()), "notes"));

  mt_ui_press ("Undo");
  mt_ui_expect_toast ("Undone");
  for (int turn = 0; turn < 3; turn++)
    {
      mt_ui_press ("Next Combatant");
      expect_no_secret ();
    }
  mt_ui_press ("Edit");
  expect_no_secret ();
  mt_ui_press ("Show Everyone");
  mt_ui_press ("Party View");
  expect_no_secret ();
  mt_ui_restart ();
  mt_ui_field ("Dice pool");
  expect_no_secret ();
  mt_ui_press ("Show Them");
  find_member (THRALL);
}

static void
test_showing_them_again_goes_on_where_it_was (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("join '" INES "' '" THRALL "'");
  mt_ui_type ("Dice pool", "6");
  mt_ui_choose ("Against…", THRALL);
  mt_ui_press ("Ranged");
  mt_ui_choose ("Main Menu", "Hide NPCs and Notes");
  mt_ui_expect_description (mt_ui_control ("Against…"), "Nobody");
  mt_ui_press ("Next Combatant");
  mt_ui_expect ("Turn * · NPC");

  mt_ui_press ("Show Them");
  mt_ui_expect_in (mt_ui_area ("Sheet"), THRALL);
  mt_ui_press ("Next Combatant");
  mt_ui_expect_description (mt_ui_control ("Against…"), THRALL);
  mt_ui_expect_on ("Ranged", TRUE);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/party/each-row-spends-gains-and-hurts", test_each_row_spends_gains_and_hurts);
  mt_ui_add ("/party/resist-is-chosen-from-a-row", test_resist_is_chosen_from_a_row);
  mt_ui_add ("/party/limit-break-is-confirmed-from-a-row",
             test_limit_break_is_confirmed_from_a_row);
  mt_ui_add ("/party/the-lists-follow-the-selection", test_the_lists_follow_the_selection);
  mt_ui_add ("/party/a-boost-goes-on-several", test_a_boost_goes_on_several);
  mt_ui_add ("/party/a-boost-is-only-a-label", test_a_boost_is_only_a_label);
  mt_ui_add ("/party/nothing-of-an-npc-shows", test_nothing_of_an_npc_shows);
  mt_ui_add ("/party/showing-them-again-goes-on-where-it-was",
             test_showing_them_again_goes_on_where_it_was);
  return mt_ui_run ();
}
