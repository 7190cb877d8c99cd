/* Dialogs, popovers and fields whose character, game or campaign another process takes away. */

#include "driver/mt-ui.h"
#include "support/mt-test-workspace.h"

#define INES "Ines Okafor"

typedef struct
{
  const char *command;
  MtScope scope; /* that it ends */
} Upheaval;

static const Upheaval upheavals[] = {
  { "delete '" INES "'", MT_SCOPE_CHARACTER },
  { "change-game classic-wod", MT_SCOPE_GAME },
  { "delete-campaign 'Night Shift'", MT_SCOPE_CAMPAIGN },
};

static const struct
{
  const char *action;
  MtScope scope;
} openers[] = {
  { "win.save-roll", MT_SCOPE_CHARACTER },
  { "win.add-counter", MT_SCOPE_CHARACTER },
  { "win.export", MT_SCOPE_CHARACTER },
  { "win.boost", MT_SCOPE_CHARACTER },
  { "win.gain", MT_SCOPE_CHARACTER },
  { "win.damage", MT_SCOPE_CHARACTER },
  { "win.choose-opponent", MT_SCOPE_CHARACTER },
  { "win.give", MT_SCOPE_CHARACTER },
  { "win.experience", MT_SCOPE_CHARACTER },
  { "win.add-group", MT_SCOPE_CHARACTER },
  { "win.group-roll", MT_SCOPE_CHARACTER },
  { "win.encounters", MT_SCOPE_GAME },
  { "win.library", MT_SCOPE_GAME },
  { "win.recap", MT_SCOPE_GAME },
  { "win.fight", MT_SCOPE_GAME },
  { "win.campaign-options", MT_SCOPE_GAME },
  { "win.notes", MT_SCOPE_CAMPAIGN },
  { "win.house-rules", MT_SCOPE_CAMPAIGN },
  { "win.change-game", MT_SCOPE_CAMPAIGN },
  { "win.history", MT_SCOPE_WINDOW },
};

static MtWorkspace *
get_workspace (void)
{
  return mt_window_state_get_workspace (mt_ui_get_window_state ());
}

static void
open_example (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_field ("Dice pool");
}

static void
test_what_is_open_closes_with_its_scope (gconstpointer data)
{
  const Upheaval *upheaval = data;
  int campaign = 0;

  open_example ();
  campaign = mt_workspace_get_campaign (get_workspace ())->id;
  for (gsize i = 0; i < G_N_ELEMENTS (openers); i++)
    {
      g_test_message ("%s", openers[i].action);
      mt_ui_select (INES);
      g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), openers[i].action, NULL));
      mt_ui_settle ();
      g_assert_true (mt_ui_get_front () != mt_ui_get_window ());

      mt_ui_command ("%s", upheaval->command);
      if (openers[i].scope > upheaval->scope)
        mt_ui_dismiss ();
      g_assert_true (mt_ui_get_front () == mt_ui_get_window ());

      if (upheaval->scope == MT_SCOPE_CAMPAIGN)
        g_assert_true (mt_workspace_open_campaign (get_workspace (), campaign, NULL));
      else
        mt_ui_command ("undo");
      mt_ui_field ("Dice pool");
    }
}

static void
test_what_is_open_closes_with_the_window (void)
{
  open_example ();
  for (gsize i = 0; i < G_N_ELEMENTS (openers); i++)
    {
      g_test_message ("%s", openers[i].action);
      g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), openers[i].action, NULL));
      mt_ui_settle ();
      mt_ui_restart ();
      mt_ui_field ("Dice pool");
    }
}

static void
test_the_game_changes_under_the_focus (void)
{
  open_example ();
  mt_ui_command ("change-game classic-wod");
  mt_ui_click_with_pointer (mt_ui_control ("Regain"), 1);
  mt_ui_keys ("Escape ctrl+z");
  mt_ui_expect_points (INES, "Willpower 5 of 6");
}

static void
test_a_removed_widget_hears_of_no_change (void)
{
  g_autoptr (GtkWidget) card = NULL;

  open_example ();
  mt_ui_command ("change-game classic-wod");
  card = g_object_ref (
      gtk_widget_get_ancestor (mt_ui_control ("Regain"), g_type_from_name ("MtPoolCard")));
  mt_ui_command ("change-game destiny");
  mt_ui_select ("Tobias Wren");
  g_assert_null (gtk_widget_get_root (card));
}

static void
test_a_half_typed_number_goes_to_nobody_else (void)
{
  open_example ();
  mt_ui_press ("Edit");
  mt_ui_type ("Occult", "5");
  mt_ui_command ("delete '" INES "'");
  MT_EACH (const MtCharacter, character, mt_workspace_get_campaign (get_workspace ())->characters)
    g_assert_cmpint (mt_int_map_get (character->base, g_intern_string ("occult"), 0), !=, 5);
}

static void
test_a_sheet_that_is_being_edited_stays (void)
{
  open_example ();
  mt_ui_press ("Edit");
  mt_ui_type ("Occult", "5");
  mt_ui_command ("join 'Thrall 1'");
  mt_ui_press ("Done");
  g_assert_cmpint (
      mt_int_map_get (mt_test_find (get_workspace (), INES)->base, g_intern_string ("occult"), 0),
      ==, 5);
}

static void
test_a_command_for_an_unseen_game_is_refused (void)
{
  g_autoptr (GError) error = NULL;
  MtChange *change = NULL;

  open_example ();
  mt_ui_command_unseen ("change-game destiny");
  change = mt_window_state_begin (mt_ui_get_window_state ());
  g_assert_cmpstr (change->campaign->game->id, ==, "wod");
  g_assert_false (mt_window_state_commit (mt_ui_get_window_state (), change, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "Another program");
  mt_ui_control ("Force");
}

static void
test_damage_is_typed_through_other_changes (void)
{
  open_example ();
  mt_ui_keys ("d");
  mt_ui_command ("rename '" INES "' Ines");
  mt_ui_expect_focus ("Amount");
  mt_ui_expect ("Ines");
  mt_ui_command ("join 'Thrall 1'");
  mt_ui_keys ("2 Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_toast ("Ines *2*");
}

static void
test_gains_follow_other_changes (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_keys ("Escape g");
  for (int setback = 0; setback < 2; setback++)
    mt_ui_command ("gain Wick missed-attack");
  mt_ui_keys ("Return");
  mt_ui_expect_refusal ("Missed Attack", "Setbacks have already paid twice this turn.");
  mt_ui_expect_in (mt_ui_get_window (), "Scene 1 · Turn 1");
}

static void
test_spends_follow_other_changes (void)
{
  open_example ();
  mt_ui_keys ("p");
  mt_ui_press ("Spend for " INES);
  mt_ui_command ("spend '" INES "' power");
  g_assert_true (GTK_IS_POPOVER (mt_ui_get_front ()));
  mt_ui_expect_refusal ("Power", "Already spent this turn.");
}

static void
test_a_word_whose_field_is_gone_plays_no_keys (void)
{
  open_example ();
  mt_ui_command ("throwaway Ogre");
  mt_ui_press ("Edit");
  mt_ui_press ("Add Trait");
  mt_ui_write ("Ce");
  mt_ui_command_unseen ("end-fight");
  mt_ui_expect_nothing_in_front ();
  mt_ui_write ("lerity");
  mt_ui_expect_field ("Dice pool", "");
  mt_ui_expect_toast ("*closed the field*");
  mt_ui_keys ("Escape e");
  mt_ui_expect ("Scene 2 · *");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add_with_data ("/scopes/what-is-open-closes/character",
                       test_what_is_open_closes_with_its_scope, &upheavals[0]);
  mt_ui_add_with_data ("/scopes/what-is-open-closes/game", test_what_is_open_closes_with_its_scope,
                       &upheavals[1]);
  mt_ui_add_with_data ("/scopes/what-is-open-closes/campaign",
                       test_what_is_open_closes_with_its_scope, &upheavals[2]);
  mt_ui_add ("/scopes/what-is-open-closes/window", test_what_is_open_closes_with_the_window);
  mt_ui_add ("/scopes/the-game-changes-under-the-focus", test_the_game_changes_under_the_focus);
  mt_ui_add ("/scopes/a-removed-widget-hears-of-no-change",
             test_a_removed_widget_hears_of_no_change);
  mt_ui_add ("/scopes/a-half-typed-number-goes-to-nobody-else",
             test_a_half_typed_number_goes_to_nobody_else);
  mt_ui_add ("/scopes/a-sheet-that-is-being-edited-stays", test_a_sheet_that_is_being_edited_stays);
  mt_ui_add ("/scopes/a-command-for-an-unseen-game-is-refused",
             test_a_command_for_an_unseen_game_is_refused);
  mt_ui_add ("/scopes/damage-is-typed-through-other-changes",
             test_damage_is_typed_through_other_changes);
  mt_ui_add ("/scopes/gains-follow-other-changes", test_gains_follow_other_changes);
  mt_ui_add ("/scopes/spends-follow-other-changes", test_spends_follow_other_changes);
  mt_ui_add ("/scopes/a-word-whose-field-is-gone-plays-no-keys",
             test_a_word_whose_field_is_gone_plays_no_keys);
  return mt_ui_run ();
}
