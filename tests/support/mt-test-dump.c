/* Written from the structs and not from the store's layouts, so that it shows what those miss. */

#include "base/mt-int-map.h"
#include "campaign/mt-roll-group.h"
#include "support/mt-test-workspace.h"

static const char *
or_none (const char *text)
{
  return text != NULL ? text : "(none)";
}

static void
dump_tallies (GString *dump, const char *name, const GArray *tallies)
{
  MT_EACH_IN_ARRAY (const MtIntMapEntry, tally, tallies)
    g_string_append_printf (dump, " %s %s=%d\n", name, tally->id, tally->value);
}

static void
dump_texts (GString *dump, const char *name, GHashTable *texts)
{
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (texts), (GCompareFunc) strcmp);

  for (const GList *id = ids; id != NULL; id = id->next)
    g_string_append_printf (dump, " %s %s=%s\n", name, (const char *) id->data,
                            mt_texts_get (texts, id->data));
}

static void
dump_traits (GString *dump, const GArray *traits)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    g_string_append_printf (dump, " trait %s|%s|%s %d %d\n", trait->id, trait->label, trait->home,
                            trait->fallback, trait->ceiling);
}

static void
dump_roll_template (GString *dump, const MtRollTemplate *roll_template)
{
  g_string_append_printf (dump, "  recipe %d %s|%s|%s %d %d\n", roll_template->id,
                          roll_template->name, roll_template->pool, roll_template->options,
                          roll_template->has_target, roll_template->target);
}

static void
dump_items (GString *dump, const MtCharacter *character)
{
  MT_EACH_IN_ARRAY (const MtCounter, counter, character->counters)
    g_string_append_printf (dump, "  counter %d %s|%s %d %s %d %d %d\n", counter->id, counter->name,
                            counter->max, counter->used, or_none (counter->unit), counter->rests,
                            counter->starts_empty, counter->in_party);
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    {
      dump_roll_template (dump, &roll->roll_template);
      g_string_append_printf (dump, "  damage %s|%s %d %d %d\n", roll->damage,
                              or_none (roll->wound), roll->gear, roll->counter, roll->cost);
    }
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    {
      dump_roll_template (dump, &extended_action->roll_template);
      g_string_append_printf (dump, "  task %d %d %d %d\n", extended_action->needed,
                              extended_action->cap, extended_action->progress,
                              extended_action->rolls);
    }
}

static void
dump_character (GString *dump, const MtCharacter *character)
{
  const MtReceipt *receipt = &character->receipt;

  g_string_append_printf (dump, "character %d %s|%s %d %d %s\n", character->id, character->name,
                          character->folded_name, character->npc, character->archived,
                          or_none (character->portrait));
  g_string_append_printf (dump, " receipt %s %d %d %d\n", or_none (receipt->spend), receipt->uses,
                          receipt->held, receipt->offered);
  dump_tallies (dump, "base", character->base);
  dump_tallies (dump, "points", character->points);
  dump_tallies (dump, "overflow", character->overflow);
  dump_tallies (dump, "limit", character->limits);
  dump_tallies (dump, "wear", character->wear);
  dump_tallies (dump, "wound", character->wounds);
  dump_tallies (dump, "stance", character->stances);
  g_string_append_printf (dump, "  state %d %d %d %d\n", character->throwaway, character->damage,
                          character->temporary_health, character->spent_this_turn);
  g_string_append_printf (dump, "  fight %d %d %d %d %d\n", character->death_successes,
                          character->death_failures, character->hit_dice_used,
                          character->concentration_target, character->help);
  dump_tallies (dump, "affinity", character->affinities);
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    g_string_append_printf (dump, " holder %d\n", entry->holder);
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    g_string_append_printf (dump, " forces %d\n", roll->forcing);
  dump_items (dump, character);
  dump_texts (dump, "detail", character->details);
  dump_texts (dump, "specialty", character->specialties);
  dump_traits (dump, character->extra_traits);
  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    g_string_append_printf (dump, " feature %d %s|%s|%s|%s %d %d\n", feature->id, feature->origin,
                            feature->source, feature->name, feature->text, feature->cost,
                            feature->takes_action);
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    g_string_append_printf (dump, " entry %d %s|%d %s|%s|%s %d %d %s %d %s %d %d %d\n", entry->id,
                            entry->label, entry->kind, or_none (entry->source), entry->text,
                            entry->effects, entry->rating, entry->on, or_none (entry->unit),
                            entry->left, or_none (entry->pool), entry->free, entry->refundable,
                            entry->anchor);
  MT_EACH_IN_ARRAY (const MtLedgerLine, line, character->ledger)
    g_string_append_printf (dump, " ledger %d %d %d %d %s|%s|%d %s\n", line->kind, line->session,
                            line->experience, line->beats, or_none (line->subject), line->label,
                            line->rating, line->note);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, character->paid_spends)
    g_string_append_printf (dump, " readied %s %d %s\n", paid_spend->spend, paid_spend->points,
                            or_none (paid_spend->trait));
}

static void
dump_roll (GString *dump, const MtRoll *roll)
{
  const MtGoal *goal = &roll->goal;
  const MtWorth *base = &roll->throw->base;

  g_string_append_printf (dump, "roll %d %d %d %s %d %d %d %d %d %d\n", roll->stamp, roll->roller,
                          roll->opponent, roll->pool, roll->chance, roll->free_form, roll->at_table,
                          roll->open, roll->worth_unknown, roll->told);
  g_string_append_printf (dump, " goal %d %d %d-%d %d-%d %d-%d\n", goal->has_target, goal->target,
                          goal->sure_hit.from, goal->sure_hit.to, goal->sure_miss.from,
                          goal->sure_miss.to, goal->fumble.from, goal->fumble.to);
  g_string_append_printf (dump, " base %d %d %d\n", base->value, base->boons, base->banes);
  g_string_append_printf (dump, " counting %d %d %d %d\n", roll->difficulty, roll->throw->granted,
                          roll->throw->floored, goal->fumbles_on_cancel);
  g_string_append_printf (dump, "  purpose %d %d %d %d %s|%s\n", roll->extended_action,
                          roll->contest, roll->rival_worth, roll->attack, or_none (roll->damage),
                          or_none (roll->wound));
  g_string_append_printf (dump, "  blow %s %d %d %d %d %d %d %d %d %d\n", or_none (roll->name),
                          roll->row, roll->leader, roll->role, roll->blow.carried,
                          roll->blow.dodged, roll->blow.dodge_dice, roll->blow.is_shot,
                          roll->blow.pierces, roll->blow.halves);
  MT_EACH (const char, option, roll->options)
    g_string_append_printf (dump, " option %s\n", option);
  MT_EACH_IN_ARRAY (const MtDie, die, roll->throw->dice)
    g_string_append_printf (dump, " die %d %d %d %d %d %d %d %d %s %s %d %d %d\n", die->reading,
                            die->group, die->sides, die->face, die->worth.value, die->worth.boons,
                            die->worth.banes, die->bought, or_none (die->kind),
                            or_none (die->former_kind), die->cause, die->parent, die->fate);
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    g_string_append_printf (dump, " use %d %s %d %d\n", use->character, use->spend, use->points,
                            use->pending);
}

static void
dump_fight (GString *dump, const MtCampaign *campaign)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  MT_EACH (const MtRoll, roll, rolls)
    dump_roll (dump, roll);
  MT_EACH_IN_ARRAY (const MtEncounterLine, line, campaign->encounters)
    g_string_append_printf (dump, " encounter %s|%d %d\n", line->name, line->pattern, line->count);
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    g_string_append_printf (dump, " initiative die %d %s\n", combatant->face,
                            or_none (combatant->spends));
}

char *
mt_test_dump (MtWorkspace *workspace)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  GString *dump = NULL;

  if (campaign == NULL)
    return g_strdup ("no campaign");

  dump = g_string_new (NULL);
  g_string_printf (dump, "campaign %d %s|%s\n", campaign->id, campaign->name, campaign->game->id);
  MT_EACH_IN_ARRAY (const MtEntryDefinition, own, campaign->library)
    g_string_append_printf (dump, " library %s|%s|%d %s|%s|%d %s|%s|%s|%s\n", own->id, own->label,
                            own->kind, own->text, own->effects, own->max_rating, own->pool,
                            own->options, own->damage, or_none (own->wound));
  dump_fight (dump, campaign);
  MT_EACH_IN_ARRAY (const MtGameSource, source, campaign->games)
    g_string_append_printf (dump, " game %s %s %s\n", source->id, or_none (source->file),
                            or_none (source->house_rules));
  dump_texts (dump, "setting", campaign->settings);
  dump_tallies (dump, "clock", campaign->clock);
  dump_texts (dump, "text", campaign->texts);
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    g_string_append_printf (dump, "  combatant %d %d %d %d\n", combatant->character,
                            combatant->has_initiative, combatant->initiative, combatant->acting);
  dump_traits (dump, campaign->extra_traits);
  MT_EACH (const MtCharacter, character, campaign->characters)
    dump_character (dump, character);
  if (campaign->roll != NULL)
    dump_roll (dump, campaign->roll);
  return g_string_free (dump, FALSE);
}

void
mt_test_assert_dump (MtWorkspace *workspace, const char *expected)
{
  g_autofree char *dump = mt_test_dump (workspace);

  g_assert_cmpstr (dump, ==, expected);
}
