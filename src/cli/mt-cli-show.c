/* Writes characters, rolls and events into a reply. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-boosts.h"
#include "commands/entries/mt-concentration.h"
#include "commands/rolling/mt-due-rolls.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-counters.h"
#include "history/mt-event-text.h"
#include "roll/mt-contest.h"
#include "roll/mt-extended-odds.h"

static void
add_traits (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);

  mt_reply_open_object (reply, "base");
  MT_EACH (const MtTrait, trait, traits)
    if (trait->formula == NULL || mt_trait_is_overridden (character, trait))
      mt_reply_add_number (reply, trait->id, mt_trait_get_base (campaign, character, trait));
  mt_reply_close (reply);

  mt_reply_open_object (reply, "traits");
  MT_EACH (const MtTrait, trait, traits)
    mt_reply_add_number (reply, trait->id, mt_trait_get_value (campaign, character, trait));
  mt_reply_close (reply);
}

static void
add_pools (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_reply_open_object (reply, "pools");
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);

      mt_reply_open_object (reply, pool->id);
      mt_reply_add_text (reply, "label", points.label);
      mt_reply_add_number (reply, "current", points.current);
      mt_reply_add_number (reply, "max", points.max);
      mt_reply_add_number (reply, "free", points.free);
      mt_reply_add_number (reply, "overflow", points.overflow ? 1 : 0);
      if (points.is_track)
        {
          mt_reply_add_number (reply, pool->light_mark->id, points.light_marks);
          mt_reply_add_number (reply, pool->heavy_mark->id, points.heavy_marks);
        }
      mt_reply_close (reply);
    }
  mt_reply_close (reply);
}

static GError *
find_spend_refusal (const MtCampaign *campaign, const MtCharacter *character, const MtSpend *spend)
{
  g_autoptr (MtCampaign) narrow = mt_campaign_narrow (campaign, &character->id, 1);
  GError *refusal = NULL;

  mt_spend_check (narrow, &(MtSpendRequest){ .character = character->id, .choice = { spend->id } },
                  FALSE, &refusal);
  return refusal;
}

static void
add_spends (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_reply_open_object (reply, "spends");
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    {
      g_autoptr (GError) refusal = find_spend_refusal (campaign, character, spend);

      mt_reply_open_object (reply, spend->id);
      mt_reply_add_flag (reply, "allowed", refusal == NULL);
      if (refusal != NULL)
        {
          mt_reply_add_text (reply, "code", mt_error_get_code_name (refusal));
          mt_reply_add_text (reply, "reason", refusal->message);
        }
      mt_reply_close (reply);
    }
  mt_reply_close (reply);
}

static void
add_length (MtReply *reply, const MtEntry *entry)
{
  mt_reply_add_text (reply, "unit", entry->unit);
  mt_reply_add_number (reply, "left", entry->left);
  mt_reply_add_number (reply, "free", entry->free);
}

static void
add_boost (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character,
           const MtEntry *boost)
{
  const MtEntryEffect *effect = mt_boost_get_effect (boost);
  const gboolean changes_trait = effect != NULL && mt_entry_effect_changes_trait (effect);
  const gboolean is_number =
      changes_trait || (effect != NULL && effect->formula != NULL && *effect->subject == '\0');
  g_autofree char *title = mt_entry_get_title (campaign, character, boost);

  mt_reply_open_object (reply, NULL);
  mt_reply_add_text (reply, "label", title);
  mt_reply_add_text (reply, "trait", changes_trait ? effect->subject : NULL);
  mt_reply_add_number (reply, is_number && effect->kind == MT_ENTRY_EFFECT_SET ? "set" : "add",
                       is_number ? mt_entry_get_amount (campaign, character, boost, effect) : 0);
  add_length (reply, boost);
  mt_reply_close (reply);
}

static void
add_entry (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character,
           const MtEntry *entry)
{
  g_autofree char *summary = mt_entry_effects_describe (campaign, character, entry, entry->effects);

  mt_reply_open_object (reply, NULL);
  mt_reply_add_text (reply, "label", mt_entry_get_label (entry, campaign->game));
  mt_reply_add_text (reply, "kind", mt_entry_kind_ids[entry->kind]);
  mt_reply_add_number (reply, "rating", entry->rating);
  mt_reply_add_flag (reply, "on", entry->on);
  mt_reply_add_text (reply, "summary", summary);
  mt_reply_add_text (reply, "text", entry->text);
  add_length (reply, entry);
  mt_reply_close (reply);
}

static void
add_entries (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_reply_open_list (reply, "boosts");
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->kind == MT_ENTRY_BOOST)
      add_boost (reply, campaign, character, entry);
  mt_reply_close (reply);

  mt_reply_open_list (reply, "entries");
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->kind != MT_ENTRY_BOOST)
      add_entry (reply, campaign, character, entry);
  mt_reply_close (reply);
}

static void
add_experience (MtReply *reply, const MtGame *game, const MtCharacter *character)
{
  const MtExperience experience = mt_ledger_add_up (character->ledger);

  mt_reply_open_object (reply, "experience");
  mt_reply_add_number (reply, "unspent", experience.unspent);
  mt_reply_add_number (reply, "total", experience.total);
  if (game->experience.beats > 0)
    mt_reply_add_number (reply, "beats", experience.beats);
  mt_reply_close (reply);
}

static void
add_text (gpointer id, gpointer text, gpointer reply)
{
  mt_reply_add_text (reply, id, text);
}

static void
add_texts (MtReply *reply, const char *key, GHashTable *texts)
{
  mt_reply_open_object (reply, key);
  g_hash_table_foreach (texts, add_text, reply);
  mt_reply_close (reply);
}

static void
add_features (MtReply *reply, const MtCharacter *character)
{
  mt_reply_open_list (reply, "features");
  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    {
      mt_reply_open_object (reply, NULL);
      mt_reply_add_text (reply, "origin", feature->origin);
      mt_reply_add_text (reply, "source", feature->source);
      mt_reply_add_text (reply, "name", feature->name);
      mt_reply_add_text (reply, "text", feature->text);
      mt_reply_add_number (reply, "cost", feature->cost);
      mt_reply_add_flag (reply, "action", feature->takes_action);
      mt_reply_close (reply);
    }
  mt_reply_close (reply);
}

static void
add_health (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  const GPtrArray *wounds = campaign->game->health.wounds;
  const MtHealth health = mt_health_get (campaign, character);

  mt_reply_open_object (reply, "health");
  mt_reply_add_number (reply, "max", health.max);
  MT_EACH (const MtWound, wound, wounds)
    mt_reply_add_number (reply, wound->id, mt_int_map_get (character->wounds, wound->id, 0));
  if (wounds->len > 0)
    mt_reply_add_number (reply, "penalty", health.penalty);
  else
    {
      mt_reply_add_number (reply, "current", health.current);
      mt_reply_add_number (reply, "temporary", health.temporary);
    }
  mt_reply_add_flag (reply, "out", health.out);
  if (campaign->game->combat.levels != NULL
      && mt_named_find (wounds, g_intern_string ("level")) == NULL)
    mt_reply_add_text (reply, "level", health.level);
  if (campaign->game->combat.dying.roll != NULL && wounds->len == 0)
    {
      mt_reply_add_number (reply, "successes", health.successes);
      mt_reply_add_number (reply, "failures", health.failures);
      mt_reply_add_flag (reply, "stable", health.stable);
      mt_reply_add_flag (reply, "dead", health.dead);
    }
  if (campaign->game->combat.hit_dice.count != NULL && wounds->len == 0)
    mt_reply_add_number (reply, "hit-dice", mt_hit_dice_count (campaign, character));
  mt_reply_close (reply);
}

static void
add_fight (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtCombatRules *combat = &campaign->game->combat;
  guint place = 0;

  if (mt_campaign_find_combatant (campaign, character->id, &place)
      && g_array_index (campaign->combatants, MtCombatant, place).has_initiative)
    mt_reply_add_number (reply, "initiative",
                         g_array_index (campaign->combatants, MtCombatant, place).initiative);
  if (campaign->game->health.types->len > 0)
    {
      mt_reply_open_object (reply, "affinities");
      MT_EACH_IN_ARRAY (const MtIntMapEntry, type, character->affinities)
        {
          mt_reply_open_object (reply, type->id);
          mt_reply_add_flag (reply, "resistant", (type->value & MT_AFFINITY_RESISTANT) != 0);
          mt_reply_add_flag (reply, "immune", (type->value & MT_AFFINITY_IMMUNE) != 0);
          mt_reply_add_flag (reply, "vulnerable", (type->value & MT_AFFINITY_VULNERABLE) != 0);
          mt_reply_close (reply);
        }
      mt_reply_close (reply);
    }
  if (combat->teamwork.exists)
    mt_reply_add_number (reply, "help", character->help);
  if (combat->concentration.save == NULL)
    return;
  mt_reply_add_text (reply, "concentrates-on",
                     mt_concentration_get_label (campaign, character->id));
  if (mt_due_roll_get (campaign, character) == MT_DUE_CONCENTRATION)
    mt_reply_add_number (reply, "concentration-target", character->concentration_target);
}

static void
add_counters (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_reply_open_list (reply, "counters");
  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    {
      mt_reply_open_object (reply, NULL);
      mt_reply_add_text (reply, "label", counter->name);
      mt_reply_add_number (reply, "current", mt_counter_get_value (campaign, character, counter));
      if (mt_counter_has_max (counter))
        mt_reply_add_number (reply, "max", mt_counter_get_max (campaign, character, counter));
      else
        mt_reply_add_text (reply, "max", NULL);
      mt_reply_add_flag (reply, "party", counter->in_party);
      mt_reply_close (reply);
    }
  mt_reply_close (reply);
}

static void
open_roll_template (MtReply *reply, const MtRollTemplate *roll_template)
{
  mt_reply_open_object (reply, NULL);
  mt_reply_add_text (reply, "label", roll_template->name);
  mt_reply_add_text (reply, "pool", roll_template->pool);
}

static void
add_extended_odds (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character,
                   const MtExtendedAction *extended_action, gboolean spends)
{
  const char *key = spends ? "chance-with-points" : "chance";
  MtChance chance;

  if (mt_extended_odds_get (campaign, character, extended_action, spends, &chance))
    mt_reply_add_fraction (reply, key, chance.p);
  else
    mt_reply_add_text (reply, key, NULL);
}

static void
add_roll_templates (MtReply *reply, const MtCampaign *campaign, const MtCharacter *character)
{
  mt_reply_open_list (reply, "saved-rolls");
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    {
      const MtCounter *counter = mt_items_find (character->counters, roll->counter);

      open_roll_template (reply, &roll->roll_template);
      mt_reply_add_text (reply, "damage", roll->damage);
      mt_reply_add_text (reply, "counter", counter != NULL ? counter->name : NULL);
      mt_reply_add_number (reply, "cost", counter != NULL ? roll->cost : 0);
      mt_reply_add_text (reply, "forces", mt_forcing_ids[roll->forcing]);
      mt_reply_close (reply);
    }
  mt_reply_close (reply);

  mt_reply_open_list (reply, "extended");
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    {
      open_roll_template (reply, &extended_action->roll_template);
      mt_reply_add_number (reply, "successes", extended_action->progress);
      mt_reply_add_number (reply, "needed", extended_action->needed);
      mt_reply_add_number (reply, "rolls", extended_action->rolls);
      mt_reply_add_number (reply, "cap", extended_action->cap);
      add_extended_odds (reply, campaign, character, extended_action, FALSE);
      add_extended_odds (reply, campaign, character, extended_action, TRUE);
      mt_reply_close (reply);
    }
  mt_reply_close (reply);
}

void
mt_cli_show_character (MtCli *cli, const char *key, const MtCharacter *character)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  MtReply *reply = cli->reply;

  mt_reply_open_object (reply, key);
  mt_reply_add_text (reply, "name", character->name);
  mt_reply_add_flag (reply, "npc", character->npc);
  mt_reply_add_flag (reply, "archived", character->archived);
  add_traits (reply, campaign, character);
  add_pools (reply, campaign, character);
  add_spends (reply, campaign, character);
  add_entries (reply, campaign, character);
  add_experience (reply, campaign->game, character);
  add_texts (reply, "details", character->details);
  add_texts (reply, "specialties", character->specialties);
  add_features (reply, character);
  add_counters (reply, campaign, character);
  add_fight (reply, campaign, character);
  add_roll_templates (reply, campaign, character);
  mt_reply_add_number (reply, "spent-this-turn", character->spent_this_turn);
  if (campaign->game->health.max != NULL)
    add_health (reply, campaign, character);
  mt_reply_close (reply);
}

void
mt_cli_say_character (MtCli *cli, const MtCharacter *character, gboolean in_full)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      g_autofree char *points =
          mt_points_describe (mt_points_get (campaign, character, pool), pool);

      mt_reply_say (cli->reply, _ ("%s: %s"), character->name, points);
    }
  if (!in_full)
    return;

  if (campaign->game->health.max != NULL)
    {
      g_autofree char *health = mt_health_describe (campaign, character);

      mt_reply_say (cli->reply, "  %s", health);
    }

  MT_EACH (const MtTrait, trait, traits)
    if (mt_trait_get_value (campaign, character, trait) != 0)
      mt_reply_say (cli->reply, "  %s %d", trait->label,
                    mt_trait_get_value (campaign, character, trait));
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    {
      g_autofree char *text = mt_entry_describe (campaign, character, entry);

      mt_reply_say (cli->reply, "  %s", text);
    }
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    {
      g_autofree char *standing = mt_extended_action_describe (extended_action);
      g_autofree char *odds =
          mt_extended_action_is_over (extended_action)
              ? NULL
              : mt_extended_odds_describe (campaign, character, extended_action);

      mt_reply_say (cli->reply, "  %s: %s%s%s", extended_action->roll_template.name, standing,
                    odds != NULL ? " · " : "", odds != NULL ? odds : "");
    }
  if (character->ledger->len > 0)
    {
      g_autofree char *text =
          mt_experience_describe (mt_ledger_add_up (character->ledger), campaign->game);

      mt_reply_say (cli->reply, "  %s", text);
    }
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    {
      g_autoptr (GError) refusal = find_spend_refusal (campaign, character, spend);

      mt_reply_say (cli->reply, "  %s: %s", spend->label,
                    refusal != NULL ? refusal->message : _ ("allowed"));
    }
}

/* The dice of the first throw, of one @kind or with NULL of any. */
static int
count_thrown (const MtRoll *roll, const char *kind)
{
  int count = 0;

  MT_EACH_IN_ARRAY (const MtDie, die, roll->throw->dice)
    count += die->cause == MT_CAUSE_THROWN && (kind == NULL || die->kind == kind);
  return count;
}

static void
add_worth (MtReply *reply, const char *key, const MtResult *result, int worth)
{
  if (result->has_worth)
    mt_reply_add_number (reply, key, worth);
  else
    mt_reply_add_text (reply, key, NULL);
}

static void
add_outcome_if (MtReply *reply, const char *key, const MtOutcome *outcome)
{
  if (outcome != NULL)
    mt_reply_add_text (reply, key, outcome->id);
}

static void
add_result (MtReply *reply, const MtRoll *roll, const MtGame *game, const MtResult *result)
{
  const MtDiceRules *rules = &game->dice;

  if (rules->pool_is_dice && !rules->has_symbols)
    {
      mt_reply_add_number (reply, "dice", roll->chance ? 0 : count_thrown (roll, NULL));
      mt_reply_add_flag (reply, "chance", roll->chance);
    }
  if (rules->has_symbols || rules->all_kinds->len > 1)
    {
      mt_reply_open_object (reply, "pool");
      MT_EACH (const MtDieKind, kind, rules->all_kinds)
        if (kind->id != NULL)
          mt_reply_add_number (reply, kind->id, count_thrown (roll, kind->id));
      mt_reply_close (reply);
    }

  if (rules->has_symbols)
    {
      add_worth (reply, rules->success.plural_id, result, result->worth.value);
      add_worth (reply, rules->boon.plural_id, result, result->worth.boons);
      add_worth (reply, rules->bane.plural_id, result, result->worth.banes);
    }
  else
    add_worth (reply, rules->counts_successes ? "successes" : "total", result, result->worth.value);
  add_outcome_if (reply, "if-won", mt_roll_get_outcome_if (roll, game, MT_VERDICT_SUCCEEDED));
  add_outcome_if (reply, "if-lost", mt_roll_get_outcome_if (roll, game, MT_VERDICT_FAILED));
}

/* Adds the members of @roll to the object that is open. */
static void
add_roll (MtCli *cli, const MtRoll *roll)
{
  const MtGame *game = mt_cli_get_campaign (cli)->game;
  const MtResult result = mt_roll_get_result (roll, game);
  const MtStandardRoll *offered = mt_roll_get_offered (roll, game);
  MtReply *reply = cli->reply;

  mt_reply_add_text (reply, "outcome", result.outcome != NULL ? result.outcome->id : NULL);
  mt_reply_add_flag (reply, "open", roll->open);
  if (offered != NULL)
    {
      mt_reply_add_text (reply, "offered", offered->id);
      /* Translators: %s is a roll that a failure calls for, such as “Derangement”. */
      mt_reply_say (reply, _ ("Next: %s"), offered->label);
    }
  if (roll->contest == MT_CONTEST_ANSWERED)
    {
      const MtCharacter *winner =
          mt_campaign_get_character (mt_cli_get_campaign (cli), mt_contest_get_winner (roll));

      mt_reply_add_text (reply, "winner", winner != NULL ? winner->name : NULL);
    }
  mt_reply_open_list (reply, "faces");
  MT_EACH_IN_ARRAY (const MtDie, die, roll->throw->dice)
    mt_reply_add_number (reply, NULL, die->face);
  mt_reply_close (reply);

  if (roll->free_form)
    add_worth (reply, "total", &result, result.worth.value);
  else
    add_result (reply, roll, game, &result);
}

void
mt_cli_show_roll (MtCli *cli, const MtRoll *roll)
{
  const MtCampaign *campaign = mt_cli_get_campaign (cli);
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  mt_reply_open_object (cli->reply, "roll");
  add_roll (cli, roll);
  mt_reply_close (cli->reply);
  if (rolls->len == 0)
    return;

  mt_reply_open_list (cli->reply, "rolls");
  MT_EACH (const MtRoll, row, rolls)
    {
      const MtCharacter *roller = mt_campaign_get_character (campaign, row->roller);

      mt_reply_open_object (cli->reply, NULL);
      mt_reply_add_text (cli->reply, "name", roller != NULL ? roller->name : NULL);
      add_roll (cli, row);
      mt_reply_close (cli->reply);
    }
  mt_reply_close (cli->reply);
}

void
mt_cli_show_events (MtCli *cli, const GPtrArray *events)
{
  mt_reply_open_list (cli->reply, "events");
  MT_EACH (const MtEvent, event, events)
    {
      g_autofree char *text = mt_event_describe (event, mt_cli_get_campaign (cli)->game);

      mt_reply_add_text (cli->reply, NULL, text);
      mt_reply_say (cli->reply, "%s", text);
    }
  mt_reply_close (cli->reply);
}
