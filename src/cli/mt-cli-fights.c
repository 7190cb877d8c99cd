/* Commands for fights and encounters. */

#include "base/mt-each.h"
#include "cli/mt-cli.h"
#include "commands/rolling/mt-stances.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-encounters.h"
#include "commands/time/mt-fight.h"

static void
run_order (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);

  mt_reply_open_list (cli->reply, "order");
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    {
      const MtCharacter *character = mt_campaign_get_character (campaign, combatant->character);
      const gboolean acting = character == mt_campaign_get_acting (campaign);
      g_autofree char *initiative =
          combatant->has_initiative ? g_strdup_printf ("%d", combatant->initiative) : g_strdup ("");

      if (character == NULL)
        continue;
      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", character->name);
      if (combatant->has_initiative)
        mt_reply_add_number (cli->reply, "initiative", combatant->initiative);
      else
        mt_reply_add_text (cli->reply, "initiative", NULL);
      mt_reply_add_flag (cli->reply, "acting", acting);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s %3s %s", acting ? "→" : " ", initiative, character->name);
    }
  mt_reply_close (cli->reply);
}

static void
run_join (MtCli *cli)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; mt_cli_get_word (cli, i) != NULL; i++)
    g_array_append_vals (ids, &(int){ mt_cli_find_character (cli, mt_cli_get_word (cli, i)) }, 1);
  mt_command_join_fight (cli->change, (const int *) (void *) ids->data, ids->len);
  run_order (cli);
}

static void
run_throwaway (MtCli *cli)
{
  MtThrowaway throwaway = { mt_cli_get_word (cli, 0) };

  throwaway.has_initiative = mt_cli_read_int_flag (cli, "initiative", -MT_MAX_INITIATIVE,
                                                   MT_MAX_INITIATIVE, &throwaway.initiative);
  mt_cli_read_int_flag (cli, "health", 1, MT_MAX_TRAIT_VALUE, &throwaway.health);
  throwaway.has_guard =
      mt_cli_read_int_flag (cli, "defense", 0, MT_MAX_TRAIT_VALUE, &throwaway.guard);
  throwaway.attack = mt_cli_get_flag (cli, "attack");
  throwaway.damage = mt_cli_get_flag (cli, "damage");
  cli->character = mt_command_add_throwaway (cli->change, &throwaway);
  run_order (cli);
}

static void
run_keep (MtCli *cli)
{
  mt_command_keep (cli->change, mt_cli_take_character (cli));
}

static void
run_leave (MtCli *cli)
{
  mt_command_leave_fight (cli->change, mt_cli_find_character (cli, mt_cli_get_word (cli, 0)));
  run_order (cli);
}

static void
run_roll_initiative (MtCli *cli)
{
  mt_command_roll_initiative (cli->change, mt_cli_get_flag (cli, "faces"));
  run_order (cli);
}

static void
run_initiative (MtCli *cli)
{
  int initiative = 0;

  if (mt_cli_read_int (cli, mt_cli_get_word (cli, 1), -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE,
                       &initiative))
    mt_command_set_initiative (cli->change, mt_cli_take_character (cli), initiative);
  run_order (cli);
}

static void
run_move (MtCli *cli)
{
  int place = 0;

  if (mt_cli_read_int (cli, mt_cli_get_word (cli, 1), 1, MT_MAX_COMBATANTS, &place))
    mt_command_move_combatant (cli->change, mt_cli_take_character (cli), place - 1);
  run_order (cli);
}

static void
run_next_combatant (MtCli *cli)
{
  mt_command_next_combatant (cli->change);
  run_order (cli);
}

static void
run_end_fight (MtCli *cli)
{
  mt_command_end_fight (cli->change);
}

static void
run_stance (MtCli *cli)
{
  mt_command_set_stance (cli->change, mt_cli_take_character (cli), mt_cli_get_word (cli, 1),
                         mt_cli_get_flag (cli, "stop") == NULL);
}

/* Each word from @first on is a name, with any number before it: "4 Goblin". A name that starts
 * with a number itself is tried whole. */
static GArray *
read_lines (MtCli *cli, guint first)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MtEncounterLine));

  for (guint i = first; mt_cli_get_word (cli, i) != NULL; i++)
    {
      const char *word = mt_cli_get_word (cli, i);
      g_auto (GStrv) parts = g_regex_split_simple ("^([0-9]+) *(?:[x×] )? *(.+)$", word, 0, 0);
      MtEncounterLine line = { .count = 1 };

      if (g_strv_length (parts) > 2
          && mt_campaign_find_character (mt_cli_get_campaign (cli), word) == NULL)
        {
          mt_cli_read_int (cli, parts[1], 1, MT_MAX_COMBATANTS, &line.count);
          word = parts[2];
        }
      line.pattern = mt_cli_find_character (cli, word);
      g_array_append_val (lines, line);
    }
  return lines;
}

static void
run_copies (MtCli *cli)
{
  g_autoptr (GArray) lines = read_lines (cli, 0);

  mt_command_add_copies (cli->change, lines);
  run_order (cli);
}

static void
run_prepare_encounter (MtCli *cli)
{
  g_autoptr (GArray) lines = read_lines (cli, 1);

  mt_command_prepare_encounter (cli->change, mt_cli_get_word (cli, 0), lines);
}

static void
run_start_encounter (MtCli *cli)
{
  mt_command_start_encounter (cli->change, mt_cli_get_word (cli, 0));
  run_order (cli);
}

static void
run_remove_encounter (MtCli *cli)
{
  mt_command_remove_encounter (cli->change, mt_cli_get_word (cli, 0));
}

static void
run_encounters (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  g_autoptr (GPtrArray) names = mt_encounters_list (campaign);

  mt_reply_open_list (cli->reply, "encounters");
  MT_EACH (const char, name, names)
    {
      g_autoptr (GArray) lines = mt_encounter_list_lines (campaign, name);
      g_autofree char *summary = mt_encounter_describe (campaign, lines);

      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", name);
      mt_reply_add_text (cli->reply, "summary", summary);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s: %s", name, summary);
    }
  mt_reply_close (cli->reply);
}

const MtCliCommand mt_cli_fight_commands[] = {
  { "join", "NAME ...", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_join },
  { "throwaway", "NAME [--initiative N] [--health N] [--defense N] [--attack POOL] [--damage POOL]",
    1, 1, MT_NEEDS_CHANGE, run_throwaway },
  { "keep", "NAME", 1, 1, MT_NEEDS_CHANGE, run_keep },
  { "leave", "NAME", 1, 1, MT_NEEDS_CHANGE, run_leave },
  { "order", "", 0, 0, MT_NEEDS_CAMPAIGN, run_order },
  { "roll-initiative", "[--faces 8,3,10]", 0, 0, MT_NEEDS_CHANGE, run_roll_initiative },
  { "initiative", "NAME N", 2, 2, MT_NEEDS_CHANGE, run_initiative },
  { "move", "NAME PLACE", 2, 2, MT_NEEDS_CHANGE, run_move },
  { "next-combatant", "", 0, 0, MT_NEEDS_CHANGE, run_next_combatant },
  { "end-fight", "", 0, 0, MT_NEEDS_CHANGE, run_end_fight },
  { "stance", "NAME ID [--stop]", 2, 2, MT_NEEDS_CHANGE, run_stance },
  { "copies", "'N NAME' ...", 1, MT_ANY_NUMBER, MT_NEEDS_CHANGE, run_copies },
  { "prepare-encounter", "LABEL 'N NAME' ...", 2, MT_ANY_NUMBER, MT_NEEDS_CHANGE,
    run_prepare_encounter },
  { "start-encounter", "LABEL", 1, 1, MT_NEEDS_CHANGE, run_start_encounter },
  { "remove-encounter", "LABEL", 1, 1, MT_NEEDS_CHANGE, run_remove_encounter },
  { "encounters", "", 0, 0, MT_NEEDS_CAMPAIGN, run_encounters },
  { NULL },
};
