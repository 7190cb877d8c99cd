/* Applies what the entries of the roller and the opponent do to a roll. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "game/mt-entry-effect-syntax.h"
#include "roll/mt-roll-plan-private.h"

GPtrArray *
mt_planner_list_rolled_traits (const MtPlanner *planner)
{
  const MtCampaign *campaign = planner->campaign;
  GPtrArray *traits = g_ptr_array_new ();
  guint named = 0;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && !term->negative)
      g_ptr_array_add (traits, (gpointer) term->trait);
  named = traits->len;
  for (guint i = 0; i < named; i++)
    {
      const MtTrait *brought =
          mt_traits_find (campaign, NULL, ((const MtTrait *) traits->pdata[i])->brings);

      if (brought != NULL && !mt_traits_have_group (traits, brought->group))
        g_ptr_array_add (traits, (gpointer) brought);
    }
  MT_EACH (const MtRollOption, option, planner->plan->options)
    MT_EACH (MtTrait, trait, campaign->game->traits)
      if (trait->group != NULL && trait->group->id == option->adds_group
          && mt_named_find (traits, trait->brings) != NULL
          && !mt_traits_have_group (traits, trait->group))
        g_ptr_array_add (traits, trait);
  return traits;
}

static const MtRollOption *
find_option_of_set (const GPtrArray *options, const MtOptionSet *set)
{
  MT_EACH (const MtRollOption, option, options)
    if (set != NULL && option->set == set)
      return option;
  return NULL;
}

static gboolean
has_topic (const MtPlanner *planner, const GPtrArray *traits, const char *topic)
{
  const MtRollPlan *plan = planner->plan;
  const MtOptionSet *set =
      g_str_has_prefix (topic, MT_TOPIC_WITHOUT)
          ? mt_named_find (planner->rules->option_sets, topic + strlen (MT_TOPIC_WITHOUT))
          : NULL;

  MT_EACH (const MtTrait, trait, traits)
    if (g_str_equal (trait->id, topic)
        || (trait->group != NULL && g_str_equal (trait->group->id, topic)))
      return TRUE;
  /* A standard roll that is only a name for some traits is any roll with all of them. */
  MT_EACH (const MtStandardRoll, roll, planner->campaign->game->standard_rolls)
    {
      const char *const *id = roll->traits;

      while (id != NULL && *id != NULL && mt_named_find (traits, *id) != NULL)
        id++;
      if (g_str_equal (roll->id, topic) && (roll == plan->standard || (id != NULL && *id == NULL)))
        return TRUE;
    }
  return mt_named_find (plan->chosen_options, topic) != NULL
         || (set != NULL && find_option_of_set (plan->chosen_options, set) == NULL);
}

static gboolean
counts (const MtPlanner *planner, const GPtrArray *traits, const MtEntryEffect *effect)
{
  const MtStandardRoll *standard = planner->plan->standard;
  g_auto (GStrv) topics = g_strsplit (effect->topics, ",", -1);

  if (standard != NULL && standard->fixed)
    return g_strv_contains ((const char *const *) topics, standard->id);
  /* Damage and soak are changed only by what names them. */
  MT_EACH (const MtRollOption, option, planner->plan->options)
    if (option->is_plain)
      return g_strv_contains ((const char *const *) topics, option->id);
  for (char **topic = topics; *topic != NULL; topic++)
    if (has_topic (planner, traits, *topic))
      return TRUE;
  return *topics == NULL;
}

/* Of two options of one set the first stays, unless the second adds dice on more faces. Returns
 * whether @option is now on. */
static gboolean
switch_on (GPtrArray *options, const MtRollOption *option)
{
  const MtRollOption *rival = find_option_of_set (options, option->set);

  if (g_ptr_array_find (options, option, NULL))
    return TRUE;
  if (rival != NULL && (option->again_from == 0 || option->again_from >= rival->again_from))
    return FALSE;
  g_ptr_array_remove (options, (gpointer) rival);
  g_ptr_array_add (options, (gpointer) option);
  return TRUE;
}

/* An effect that was made for another game does nothing in this one. */
static gboolean
take_effect (MtPlanner *planner, const MtEntryEffect *effect)
{
  const MtDiceRules *rules = planner->rules;
  const MtRollOption *option = mt_named_find (rules->options, effect->subject);

  if (effect->kind == MT_ENTRY_EFFECT_OPTION)
    return option != NULL && switch_on (planner->plan->options, option);
  if (effect->kind == MT_ENTRY_EFFECT_FAIL)
    return mt_entry_effect_can_fail_rolls (planner->campaign->game);
  return *effect->subject == '\0' || mt_named_find (rules->kinds, effect->subject) != NULL
         || (!rules->pool_is_dice && mt_entry_effect_get_sides (effect) > 0);
}

static void
gather (MtPlanner *planner, const GPtrArray *traits, const MtCharacter *holder, gboolean against)
{
  MT_EACH_IN_ARRAY (const MtEntry, entry, holder->entries)
    {
      const GArray *effects = mt_entry_effects_get (entry->effects);

      MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
        {
          MtPlannedEffect planned = { entry, effect };

          if (!entry->on || mt_entry_effect_changes_trait (effect) || effect->against != against
              || !counts (planner, traits, effect) || !take_effect (planner, effect))
            continue;
          if (effect->formula != NULL)
            planned.amount = mt_entry_get_amount (planner->campaign, holder, entry, effect);
          if (effect->formula == NULL || planned.amount != 0)
            g_array_append_val (planner->effects, planned);
        }
    }
}

void
mt_plan_entries (MtPlanner *planner)
{
  const MtCharacter *opponent =
      mt_campaign_get_character (planner->campaign, planner->request->opponent);
  g_autoptr (GPtrArray) traits = mt_planner_list_rolled_traits (planner);

  if (planner->roller != NULL)
    gather (planner, traits, planner->roller, FALSE);
  if (opponent != NULL)
    gather (planner, traits, opponent, TRUE);
}

char *
mt_planner_quote_entry (const MtPlanner *planner, const MtEntry *entry)
{
  const MtEntryDefinition *source = mt_named_find (planner->campaign->game->library, entry->source);

  if (source != NULL && g_str_equal (source->file_label, entry->label))
    return mt_working_quote (MT_WORD_ENTRY, source->id);
  return *entry->label != '\0' ? mt_working_quote (MT_WORD_USERS, entry->label)
                               : mt_working_quote (MT_WORD_OWN, N_ ("boost"));
}

void
mt_planner_add_entry_numbers (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (MtPlannedEffect, planned, planner->effects)
    {
      const MtDieKind *kind = mt_named_find (planner->rules->kinds, planned->effect->subject);
      g_autofree char *name = mt_planner_quote_entry (planner, planned->entry);
      g_autofree char *dice = kind != NULL ? mt_working_quote (MT_WORD_DIE_KIND, kind->id) : NULL;
      g_autofree char *text = g_strdup_printf ("%s %d%s%s", name, ABS (planned->amount),
                                               kind != NULL ? " " : "", kind != NULL ? dice : "");
      guint place = 0;

      if (planned->effect->kind != MT_ENTRY_EFFECT_ROLLS
          || (kind == NULL && *planned->effect->subject != '\0'))
        continue;
      if (g_ptr_array_find (planner->rules->kinds, kind, &place))
        planner->dice[place] += planned->amount;
      else
        planner->total += planned->amount;
      mt_planner_write (planner, planned->amount < 0, text);
      planned->written = TRUE;
    }
}

static MtDiceGroup
get_dice (const MtPlanner *planner, const MtPlannedEffect *planned)
{
  const int sides = mt_entry_effect_get_sides (planned->effect);

  return (MtDiceGroup){ .reading = mt_game_get_main_dice (planner->campaign->game)->dice.reading,
                        .count = sides > 0 && !planned->written ? ABS (planned->amount) : 0,
                        .sides = sides,
                        .subtracted = planned->amount < 0,
                        .extra = TRUE };
}

void
mt_planner_add_entry_dice (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPlannedEffect, planned, planner->effects)
    {
      const MtDiceGroup group = get_dice (planner, planned);

      mt_dice_plan_add (planner->plan->dice, &group);
    }
}

char *
mt_planner_name_entry_dice (MtPlanner *planner, const MtDiceGroup *group)
{
  MT_EACH_IN_ARRAY (MtPlannedEffect, planned, planner->effects)
    {
      const MtDiceGroup dice = get_dice (planner, planned);

      if (!group->bought && dice.count == group->count && dice.sides == group->sides
          && dice.subtracted == group->subtracted)
        {
          planned->written = TRUE;
          return mt_planner_quote_entry (planner, planned->entry);
        }
    }
  return NULL;
}

gboolean
mt_planner_fails_by_entry (const MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPlannedEffect, planned, planner->effects)
    if (planned->effect->kind == MT_ENTRY_EFFECT_FAIL)
      return TRUE;
  return FALSE;
}
