/* The routines of a fight, each by keyboard, through a restart, and undone. */

#include "campaign/values/mt-health.h"
#include "driver/mt-ui.h"
#include "support/mt-test-workspace.h"

static MtWorkspace *
get_workspace (void)
{
  return mt_window_state_get_workspace (mt_ui_get_window_state ());
}

static MtHealth
get_health (const char *name)
{
  return mt_health_get (mt_workspace_get_campaign (get_workspace ()),
                        mt_test_find (get_workspace (), name));
}

static void
restart (void)
{
  mt_ui_restart ();
  mt_ui_field ("Dice pool");
  mt_ui_keys ("Escape");
}

static void
undo_to (const char *dump, int steps)
{
  for (int i = 0; i < steps; i++)
    mt_ui_keys ("ctrl+z");
  mt_test_assert_dump (get_workspace (), dump);
}

static void
begin (const char *game, const char *const *commands, const char *selected)
{
  mt_ui_create_campaign (game, "Test");
  for (const char *const *command = commands; *command != NULL; command++)
    mt_ui_command ("%s", *command);
  mt_window_state_select (mt_ui_get_window_state (), mt_test_find (get_workspace (), selected)->id);
  mt_ui_field ("Dice pool");
  mt_ui_keys ("Escape");
}

static void
test_a_fireball_on_four (void)
{
  g_autofree char *before = NULL;

  begin (MT_UI_DESTINY,
         (const char *[]){
             "add Wiz save-dc=40", "set Wiz willpower=1", "add Goblin hit-points=30 --npc",
             "join Wiz", "copies '4 Goblin'", "affinity 'Goblin 4' fire --resistant",
             "save-roll Wiz Fireball dexterity --forces --half --damage 9 --type fire", NULL },
         "Wiz");
  mt_ui_type ("Dice pool", "Wisdom");
  before = mt_test_dump (get_workspace ());
  mt_ui_keys ("Escape 1");
  mt_ui_dialog ("Targets of Fireball");
  mt_ui_keys ("g o b Return Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect ("Goblin 4 *Failure*");
  mt_ui_expect_field ("Dice pool", "Wisdom");

  restart ();
  mt_ui_press ("Goblin 3: Push");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Goblin 2: Push");
  mt_ui_keys ("a");
  g_assert_cmpint (get_health ("Goblin 1").current, ==, 21);
  g_assert_cmpint (get_health ("Goblin 4").current, ==, 26);
  g_assert_cmpint (get_health ("Goblin").current, ==, 30);
  undo_to (before, 3);
}

static void
begin_classic (void)
{
  begin (MT_UI_CLASSIC,
         (const char *[]){ "add Ann", "add Bob --npc",
                           "save-roll Ann Club 40 --damage 20 --wound bashing", "join Ann Bob",
                           NULL },
         "Ann");
  mt_ui_choose ("Against…", "Bob");
  mt_ui_keys ("Escape");
}

static void
test_a_classic_blow_with_soak (void)
{
  g_autofree char *before = NULL;

  begin_classic ();
  before = mt_test_dump (get_workspace ());
  mt_ui_keys ("1");
  mt_ui_expect ("Ann’s Club hits Bob: *");
  restart ();
  mt_ui_keys ("a");
  mt_ui_expect ("Ann rolls * damage.");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*was not dealt*");
  restart ();
  mt_ui_keys ("a");
  mt_ui_expect ("Bob soaks: *");
  restart ();
  mt_ui_keys ("a");
  g_assert_cmpint (get_health ("Bob").current, <, 7);
  undo_to (before, 4);
}

static void
test_the_last_attack_is_repeated_in_three_keys (void)
{
  begin_classic ();
  mt_ui_keys ("1 shift+a");
  mt_ui_command ("heal Bob 7");
  mt_ui_command ("heal Bob 7");
  mt_ui_keys ("shift+r");
  mt_ui_dialog ("Roll for Several");
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_keys ("r shift+a n");
  g_assert_cmpint (get_health ("Bob").current, <, 7);
  mt_ui_expect ("Turn 2 · *");
}

static void
test_each_npc_attacks_in_its_own_way (void)
{
  begin (MT_UI_WOD,
         (const char *[]){ "add Ogre --npc", "add Rat --npc", "add Bat --npc", "add Ann",
                           "save-roll Ogre Club 40 --wound lethal",
                           "save-roll Rat Bite 30 --wound bashing", "join Ogre Rat Bat Ann", NULL },
         "Ogre");
  mt_ui_choose ("Against…", "Ann");
  mt_ui_keys ("Escape 1 a");
  mt_ui_command ("heal Ann 7");
  mt_window_state_select (mt_ui_get_window_state (), mt_test_find (get_workspace (), "Rat")->id);
  mt_ui_keys ("r");
  mt_ui_expect ("Rat’s Bite hits Ann: *");
  mt_ui_command ("deal 1");

  /* Neither of the others' wounds is this one's habit. */
  mt_window_state_select (mt_ui_get_window_state (), mt_test_find (get_workspace (), "Bat")->id);
  mt_ui_keys ("r");
  mt_ui_expect ("Bat hits Ann: *");
  g_assert_true (gtk_widget_has_css_class (mt_ui_control ("Bashing"), "destructive-action"));
}

static void
type_step (const char *result)
{
  mt_ui_keys ("a");
  mt_ui_expect_focus ("Result of this step");
  mt_ui_write (result);
  mt_ui_keys ("Return");
}

static void
test_real_dice_take_each_step (void)
{
  begin_classic ();
  mt_ui_press ("Real Dice");
  mt_ui_press ("Club");
  mt_ui_enter ("Successes", "4");
  mt_ui_expect_field ("Dice of this step", "23");
  mt_ui_press ("Defend…");
  mt_ui_enter ("Result of this step", "1");
  mt_ui_expect_field ("Dice of this step", "22");
  type_step ("5");
  type_step ("1");
  mt_ui_expect ("Bob soaks: 4 of 5 damage gets through.");
  mt_ui_enter ("Damage", "3");
  g_assert_cmpint (get_health ("Bob").current, ==, 4);
}

static void
test_a_dodge_and_armor (void)
{
  begin (MT_UI_COFD,
         (const char *[]){ "add Ann", "add Bob armor=1 wits=2 dexterity=2", "dodge Bob",
                           "option real-dice=on", "save-roll Ann Axe 4 --damage 2 --wound lethal",
                           "roll-saved Ann Axe --against Bob --result 3", NULL },
         "Ann");
  mt_ui_expect_field ("Dice of this step", "4");
  type_step ("1");
  mt_ui_expect ("Bob defends: the attack keeps 2 of 3.");
  mt_ui_control ("Armor leaves 3 Lethal");
  mt_ui_keys ("a");
  g_assert_cmpint (get_health ("Bob").current, ==, 3);
  mt_ui_keys ("ctrl+z");
  mt_ui_press ("Armor leaves 3 Lethal");
  mt_ui_keys ("a");
  g_assert_cmpint (get_health ("Bob").current, ==, 2);
}

static void
test_everyone_rolls_perception (void)
{
  g_autofree char *before = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_field ("Dice pool");
  before = mt_test_dump (get_workspace ());
  mt_ui_keys ("Escape shift+r");
  mt_ui_dialog ("Roll for Several");
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  restart ();
  mt_ui_expect ("Wits + Composure");
  mt_ui_expect ("Mara Lindqvist * *, *");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "The Landlord *, *");
  undo_to (before, 1);
}

static void
test_helpers_give_dice (void)
{
  begin (MT_UI_WOD, (const char *[]){ "add Ann", "add Bob", "option real-dice=on", NULL }, "Ann");
  mt_ui_keys ("shift+r");
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_choose ("As helpers of", "Ann");
  mt_ui_expect ("Ann with this pool: 30% alone, 37% with their help");
  mt_ui_press ("Bob: Go for Broke");
  mt_ui_enter ("Bob: Successes", "2");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect ("Wits 1 + help 2*3 dice");
  mt_ui_find (mt_ui_roster_row ("Bob"), MT_UI_AREA, "Willpower 1 of 2");
}

static void
test_a_selection_is_hurt_together (void)
{
  begin (MT_UI_WOD, (const char *[]){ "add Ann", "add Bob", "add Cy", "add Di", NULL }, "Ann");
  mt_ui_keys ("shift+Down shift+Down shift+Down shift+Up");
  mt_ui_expect ("Ann, Bob, Cy");
  mt_ui_keys ("d 2 Return");
  g_assert_cmpint (get_health ("Cy").current, ==, 4);
  g_assert_cmpint (get_health ("Di").current, ==, 6);
  mt_ui_keys ("ctrl+z");
  g_assert_cmpint (get_health ("Ann").current, ==, 6);
  mt_ui_click_with_pointer (mt_ui_roster_row ("Ann"), 1);
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Deselect");
}

static void
test_saves_are_offered (void)
{
  begin (MT_UI_DESTINY, (const char *[]){ "add Ann", "add Bob", "option real-dice=on", NULL },
         "Bob");
  mt_ui_press ("Condition");
  mt_ui_choose ("Concentration of", "Ann");
  mt_ui_enter ("Condition, merit or gear", "bless");
  mt_ui_command ("damage Ann 4");
  restart ();
  mt_ui_expect ("Ann must save against 10 to keep Bless.");
  type_step ("9");
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, "Bless");

  mt_ui_command ("damage Bob 10");
  type_step ("1");
  mt_ui_expect ("*Dying: saved 0 of 3, failed 2 of 3");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Roll Death Save");
  mt_ui_keys ("n");
  mt_ui_control ("Roll Death Save");
}

static void
test_an_encounter_is_prepared_and_started (void)
{
  begin (MT_UI_DESTINY,
         (const char *[]){ "add Ann", "set Ann willpower=1", "add Goblin armor-class=15 --npc",
                           "write Goblin tags Caves", NULL },
         "Ann");
  mt_ui_choose ("Sort and Archive", "By Tag");
  mt_ui_expect_in (mt_ui_roster_row ("Goblin"), "Caves");
  mt_ui_keys ("Escape y");
  mt_ui_type ("Goblin", "2");
  mt_ui_enter ("Name", MT_UI_AWKWARD_NAME);
  mt_ui_dismiss ();
  restart ();
  mt_ui_keys ("y");
  mt_ui_press ("Start " MT_UI_AWKWARD_NAME);
  mt_ui_expect_in (mt_ui_area ("Order"), "Goblin 2");
  mt_ui_expect_in (mt_ui_area ("Order"), "15");

  mt_window_state_select (mt_ui_get_window_state (),
                          mt_test_find (get_workspace (), "Goblin 1")->id);
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Limit Break*");
  mt_ui_keys ("Escape shift+f");
  g_assert_cmpuint (mt_workspace_get_campaign (get_workspace ())->characters->len, ==, 2);
}

static void
test_resistances_and_rests (void)
{
  begin (MT_UI_DESTINY, (const char *[]){ "add Ann hit-points=30", "damage Ann 20", NULL }, "Ann");
  mt_ui_press ("Edit");
  mt_ui_press ("Resistances…");
  mt_ui_press ("Fire: Resistant");
  mt_ui_press ("Change");
  mt_ui_press ("Done");
  mt_ui_expect ("Resistant: Fire");
  mt_ui_press ("Damage…");
  mt_ui_press ("Spend a Hit Die (1 left)");
  g_assert_cmpint (get_health ("Ann").current, >, 10);
  mt_ui_choose ("End More of the Clock", "Long Rest");
  g_assert_cmpint (get_health ("Ann").current, ==, 30);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/blows/a-fireball-on-four", test_a_fireball_on_four);
  mt_ui_add ("/blows/a-classic-blow-with-soak", test_a_classic_blow_with_soak);
  mt_ui_add ("/blows/the-last-attack-is-repeated-in-three-keys",
             test_the_last_attack_is_repeated_in_three_keys);
  mt_ui_add ("/blows/each-npc-attacks-in-its-own-way", test_each_npc_attacks_in_its_own_way);
  mt_ui_add ("/blows/real-dice-take-each-step", test_real_dice_take_each_step);
  mt_ui_add ("/blows/a-dodge-and-armor", test_a_dodge_and_armor);
  mt_ui_add ("/blows/everyone-rolls-perception", test_everyone_rolls_perception);
  mt_ui_add ("/blows/helpers-give-dice", test_helpers_give_dice);
  mt_ui_add ("/blows/a-selection-is-hurt-together", test_a_selection_is_hurt_together);
  mt_ui_add ("/blows/saves-are-offered", test_saves_are_offered);
  mt_ui_add ("/blows/an-encounter-is-prepared-and-started",
             test_an_encounter_is_prepared_and_started);
  mt_ui_add ("/blows/resistances-and-rests", test_resistances_and_rests);
  return mt_ui_run ();
}
