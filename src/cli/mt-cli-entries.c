/* Commands for conditions, merits, gear and boosts. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-library.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"
#include "commands/entries/mt-concentration.h"
#include "commands/entries/mt-entry-commands.h"
#include "commands/entries/mt-library-commands.h"
#include "game/mt-entry-effect-syntax.h"

/* Reads an effect for the sheet of the character with @id, or with MT_NOBODY for any. */
static gboolean
read_effect (MtCli *cli, int id, const char *typed, MtEntryEffect *effect)
{
  const MtCampaign *campaign = cli->change->campaign;
  const MtSheetOwner owner = { campaign, mt_campaign_get_character (campaign, id) };

  return cli->error == NULL
         && mt_entry_effect_read (
             effect, typed, &(MtEffectVocabulary){ campaign->game, mt_sheet_look_up_trait, &owner },
             &cli->error);
}

/* Reads "--for scene" or "--for 3:turn". */
static MtEntryLength
read_length (MtCli *cli)
{
  const char *typed = mt_cli_get_flag (cli, "for");
  MtEntryLength length = { NULL, 1 };
  g_autofree char *count = typed != NULL ? mt_cli_split (typed, ':', &length.unit) : NULL;

  if (length.unit != NULL)
    mt_cli_read_int (cli, count, 1, MT_MAX_ENTRY_LENGTH, &length.count);
  else
    length.unit = typed;
  return length;
}

static void
run_boost (MtCli *cli)
{
  g_autoptr (GArray) ids = mt_cli_take_receivers (cli);
  const char *typed = mt_cli_get_word (cli, 1);
  MtEntryEffect effect;
  const MtBoostRequest request = { typed != NULL ? &effect : NULL, read_length (cli),
                                   mt_cli_get_flag (cli, "label") };

  MT_EACH_IN_ARRAY (const int, id, ids)
    if (typed != NULL ? read_effect (cli, *id, typed, &effect) : cli->error == NULL)
      mt_command_boost (cli->change, *id, &request);
}

static void
run_unboost (MtCli *cli)
{
  mt_command_remove_boosts_named (cli->change, mt_cli_take_character (cli),
                                  mt_cli_get_word (cli, 1));
}

static MtEntryKind
read_kind (MtCli *cli)
{
  const char *typed = mt_cli_get_flag (cli, "kind");

  for (MtEntryKind kind = MT_ENTRY_CONDITION; typed != NULL && mt_entry_kind_ids[kind] != NULL;
       kind++)
    if (g_ascii_strcasecmp (typed, mt_entry_kind_ids[kind]) == 0)
      return kind;
  if (typed != NULL)
    mt_cli_fail (cli, _ ("“%s” is not one of: %s."), typed, "condition, merit, gear");
  else
    mt_cli_fail (cli, _ ("“%s” needs a value."), "--kind");
  return MT_ENTRY_CONDITION;
}

static void
run_define (MtCli *cli)
{
  g_auto (GStrv) options = mt_cli_list_flag (cli, "with");
  g_autofree char *joined = g_strjoinv (",", options);
  MtEntryDefinition definition = { .label = mt_cli_get_word (cli, 0),
                                   .kind = read_kind (cli),
                                   .text = mt_cli_get_flag (cli, "text"),
                                   .pool = mt_cli_get_flag (cli, "roll"),
                                   .options = joined,
                                   .damage = mt_cli_get_flag (cli, "damage"),
                                   .wound = mt_cli_get_flag (cli, "wound") };
  MtEntryEffect effect;

  mt_cli_read_int_flag (cli, "max-rating", 1, MT_MAX_RATING, &definition.max_rating);
  for (guint i = 0; i < cli->flags->len; i += 2)
    if (g_str_equal (cli->flags->pdata[i], "effect")
        && read_effect (cli, MT_NOBODY, cli->flags->pdata[i + 1], &effect))
      definition.effects = mt_entry_effects_append (definition.effects, &effect);
  if (cli->error == NULL)
    mt_command_define_entry (cli->change, &definition);
}

static void
run_undefine (MtCli *cli)
{
  mt_command_undefine_entry (cli->change, mt_cli_get_word (cli, 0));
}

static void
run_library (MtCli *cli)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  g_autoptr (GPtrArray) library = mt_library_list (campaign);

  mt_reply_open_list (cli->reply, "library");
  MT_EACH (const MtEntryDefinition, definition, library)
    {
      g_autofree char *summary = mt_entry_definition_describe (campaign, definition);

      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "label", definition->label);
      mt_reply_add_text (cli->reply, "kind", mt_entry_kind_ids[definition->kind]);
      mt_reply_add_flag (cli->reply, "own", mt_entry_definition_is_own (definition));
      mt_reply_add_text (cli->reply, "summary", summary);
      mt_reply_add_text (cli->reply, "text", definition->text);
      mt_reply_close (cli->reply);
      mt_reply_say (cli->reply, "%s · %s%s%s", definition->label,
                    mt_entry_kind_get_label (definition->kind), *summary != '\0' ? " · " : "",
                    summary);
    }
  mt_reply_close (cli->reply);
}

static void
run_give (MtCli *cli)
{
  g_autoptr (GArray) ids = mt_cli_take_receivers (cli);
  const MtEntryLength length = read_length (cli);
  const char *holder = mt_cli_get_flag (cli, "held-by");
  const MtEntryDefinition *definition = NULL;
  int rating = 0;

  mt_cli_read_int_flag (cli, "rating", 1, MT_MAX_RATING, &rating);
  if (cli->error == NULL)
    definition = mt_library_look_up (cli->change->campaign, mt_cli_get_word (cli, 1), &cli->error);
  MT_EACH_IN_ARRAY (const int, id, ids)
    if (definition != NULL)
      {
        const int given = mt_command_give_entry (cli->change, *id, definition, rating, length);

        if (holder != NULL && given != 0)
          mt_command_hold_entry (cli->change, *id, given, mt_cli_find_character (cli, holder));
      }
}

/* The id of the entry that the second argument names. On failure, records an error and returns 0.
 */
static int
take_entry (MtCli *cli)
{
  const MtCampaign *campaign = cli->change->campaign;
  const MtCharacter *character = mt_campaign_get_character (campaign, mt_cli_take_character (cli));
  const MtEntry *entry =
      character != NULL
          ? mt_entries_find_named (character->entries, mt_cli_get_word (cli, 1), campaign->game)
          : NULL;

  if (entry == NULL)
    mt_cli_fail (cli, _ ("The sheet has no “%s” of that kind."), mt_cli_get_word (cli, 1));
  return entry != NULL ? entry->id : 0;
}

static void
run_switch (MtCli *cli)
{
  const int entry = take_entry (cli);
  const char *state = mt_cli_get_word (cli, 2);
  const gboolean on = g_ascii_strcasecmp (state, "on") == 0;

  if (!on && g_ascii_strcasecmp (state, "off") != 0)
    mt_cli_fail (cli, _ ("“%s” is not one of: %s."), state, "on, off");
  if (cli->error == NULL)
    mt_command_switch_entry (cli->change, cli->character, entry, on);
}

static void
run_resolve (MtCli *cli)
{
  const int entry = take_entry (cli);

  if (entry != 0)
    mt_command_resolve_entry (cli->change, cli->character, entry);
}

const MtCliCommand mt_cli_entry_commands[] = {
  { "boost", "NAME [EFFECT] [--for [N:]UNIT] [--label TEXT] [--also NAME]", 1, 2, MT_NEEDS_CHANGE,
    run_boost },
  { "unboost", "NAME LABEL", 2, 2, MT_NEEDS_CHANGE, run_unboost },
  { "library", "", 0, 0, MT_NEEDS_CAMPAIGN, run_library },
  { "define",
    "LABEL --kind condition|merit|gear [--effect EFFECT] [--text TEXT] [--max-rating N] [--roll POOL] [--with A,B] [--damage POOL] [--wound KIND]",
    1, 1, MT_NEEDS_CHANGE, run_define },
  { "undefine", "LABEL", 1, 1, MT_NEEDS_CHANGE, run_undefine },
  { "give", "NAME LABEL [--rating N] [--for [N:]UNIT] [--also NAME] [--held-by NAME]", 2, 2,
    MT_NEEDS_CHANGE, run_give },
  { "switch", "NAME LABEL on|off", 3, 3, MT_NEEDS_CHANGE, run_switch },
  { "resolve", "NAME LABEL", 2, 2, MT_NEEDS_CHANGE, run_resolve },
  { NULL },
};
