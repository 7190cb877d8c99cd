/* Commands for counters, saved rolls and extended actions. */

#include <glib/gi18n.h>

#include "cli/mt-cli.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-item-commands.h"
#include "commands/sheet/mt-rests.h"
#include "commands/sheet/mt-roll-templates.h"

static const MtCharacter *
take_owner (MtCli *cli)
{
  return mt_campaign_get_character (cli->change->campaign, mt_cli_take_character (cli));
}

/* The id of the item that the second argument names, or 0. */
static int
find_id (const MtCli *cli, const GArray *items)
{
  const MtItem *item = mt_items_find_named (items, mt_cli_get_word (cli, 1));

  return item != NULL ? item->id : 0;
}

static void
run_counter (MtCli *cli)
{
  const MtCharacter *owner = take_owner (cli);
  MtCounter counter = { .name = (char *) mt_cli_get_word (cli, 1),
                        .max = (char *) mt_cli_get_word (cli, 2),
                        .unit = mt_cli_get_flag (cli, "refill"),
                        .rests = mt_cli_get_flag (cli, "rest") != NULL,
                        .starts_empty = mt_cli_get_flag (cli, "empty") != NULL,
                        .in_party = mt_cli_get_flag (cli, "party") != NULL };

  if (owner == NULL)
    return;
  counter.id = find_id (cli, owner->counters);
  mt_command_put_counter (cli->change, owner->id, &counter);
}

static void
run_count (MtCli *cli)
{
  const MtCharacter *owner = take_owner (cli);
  const MtCounter *counter =
      owner != NULL ? mt_cli_find_item (cli, owner->counters, mt_cli_get_word (cli, 1)) : NULL;

  if (counter != NULL)
    mt_command_type_counter (cli->change, owner->id, counter->id, mt_cli_get_word (cli, 2));
}

static void
run_rest (MtCli *cli)
{
  if (mt_cli_get_flag (cli, "long") != NULL)
    mt_command_rest_long (cli->change);
  else
    mt_command_rest (cli->change);
}

static MtRollTemplate
read_roll_template (MtCli *cli, const GArray *items)
{
  g_auto (GStrv) options = mt_cli_list_flag (cli, "with");
  g_autofree char *joined = g_strjoinv (",", options);
  MtRollTemplate roll_template = { find_id (cli, items), (char *) mt_cli_get_word (cli, 1),
                                   (char *) mt_cli_get_word (cli, 2), g_intern_string (joined) };

  roll_template.has_target =
      mt_cli_read_int_flag (cli, "target", 0, MT_MAX_TARGET, &roll_template.target);
  return roll_template;
}

/* Reads "--cost Vitae" or "--cost Vitae:2". A counter's own name may hold a colon. */
static void
read_cost (MtCli *cli, const MtCharacter *owner, const char *typed, MtSavedRoll *roll)
{
  const char *colon =
      mt_items_find_named (owner->counters, typed) == NULL ? strrchr (typed, ':') : NULL;
  g_autofree char *name = colon != NULL ? g_strndup (typed, colon - typed) : g_strdup (typed);
  const MtCounter *counter = mt_cli_find_item (cli, owner->counters, name);

  roll->counter = counter != NULL ? counter->id : 0;
  roll->cost = 1;
  if (colon != NULL)
    mt_cli_read_int (cli, colon + 1, 1, MT_MAX_TRAIT_VALUE, &roll->cost);
}

static void
run_save_roll (MtCli *cli)
{
  const MtCharacter *owner = take_owner (cli);
  MtSavedRoll roll = { .damage = (char *) mt_cli_get_flag (cli, "damage"),
                       .wound = mt_cli_get_flag (cli, "wound") };

  if (owner == NULL)
    return;
  roll.roll_template = read_roll_template (cli, owner->saved_rolls);
  if (mt_cli_get_flag (cli, "type") != NULL)
    roll.wound = mt_cli_get_flag (cli, "type");
  if (mt_cli_get_flag (cli, "forces") != NULL)
    roll.forcing = mt_cli_get_flag (cli, "half") != NULL ? MT_FORCES_SAVE_FOR_HALF
                                                         : MT_FORCES_SAVE_FOR_NOTHING;
  else if (mt_cli_get_flag (cli, "half") != NULL)
    mt_cli_fail (cli, _ ("“--half” needs “--forces”."));
  if (mt_cli_get_flag (cli, "cost") != NULL)
    read_cost (cli, owner, mt_cli_get_flag (cli, "cost"), &roll);
  mt_command_save_roll (cli->change, owner->id, &roll);
}

static void
run_extend (MtCli *cli)
{
  const MtCharacter *owner = take_owner (cli);
  MtExtendedAction extended_action = { 0 };

  if (owner == NULL)
    return;
  extended_action.roll_template = read_roll_template (cli, owner->extended_actions);
  mt_cli_read_int (cli, mt_cli_get_word (cli, 3), 1, MT_MAX_EXTENDED_ACTION_SIZE,
                   &extended_action.needed);
  mt_cli_read_int_flag (cli, "cap", 1, MT_MAX_EXTENDED_ACTION_SIZE, &extended_action.cap);
  mt_command_put_extended_action (cli->change, owner->id, &extended_action);
}

static void
run_remove (MtCli *cli)
{
  const MtCharacter *owner = take_owner (cli);
  const MtEntry *entry = NULL;
  const MtItem *item = NULL;
  int id = 0;

  if (owner == NULL)
    return;
  entry =
      mt_entries_find_named (owner->entries, mt_cli_get_word (cli, 1), cli->change->campaign->game);
  if (entry != NULL)
    {
      mt_command_remove_entry (cli->change, owner->id, entry->id);
      return;
    }
  id = find_id (cli, owner->counters);
  if (id == 0)
    id = find_id (cli, owner->extended_actions);
  item = id == 0 ? mt_cli_find_item (cli, owner->saved_rolls, mt_cli_get_word (cli, 1)) : NULL;
  mt_command_remove_item (cli->change, owner->id, item != NULL ? item->id : id);
}

const MtCliCommand mt_cli_item_commands[] = {
  { "counter", "NAME LABEL [MAXIMUM] [--empty] [--party] [--refill UNIT] [--rest]", 2, 3,
    MT_NEEDS_CHANGE, run_counter },
  { "count", "NAME LABEL N|+N|-N", 3, 3, MT_NEEDS_CHANGE, run_count },
  { "rest", "[--long]", 0, 0, MT_NEEDS_CHANGE, run_rest },
  { "save-roll",
    "NAME LABEL POOL [--with A,B] [--target N] [--damage POOL] [--wound KIND] [--type TYPE] [--forces] [--half] [--cost COUNTER[:N]]",
    3, 3, MT_NEEDS_CHANGE, run_save_roll },
  { "extend", "NAME LABEL POOL SUCCESSES [--cap N] [--with A,B] [--target N]", 4, 4,
    MT_NEEDS_CHANGE, run_extend },
  { "remove", "NAME LABEL", 2, 2, MT_NEEDS_CHANGE, run_remove },
  { NULL },
};
