/* Names at the end of a roll's working the effects that are no term of its sum. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "roll/mt-roll-plan-private.h"

static void
write_note (MtPlanner *planner, const MtEntry *entry, const char *text)
{
  g_autofree char *name = mt_planner_quote_entry (planner, entry);
  g_autofree char *note = g_strconcat (name, ": ", text, NULL);

  mt_text_append_item (planner->plan->working, " · ", note);
}

/* Adds @formula's traits to the ids in @inputs, and so on for those that are derived. */
static void
add_inputs (const MtCampaign *campaign, const MtCharacter *character, const MtFormula *formula,
            GPtrArray *inputs)
{
  g_autoptr (GPtrArray) names = formula != NULL ? mt_formula_list_names (formula) : NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      const MtTrait *trait = mt_traits_find (campaign, character, names->pdata[i]);

      if (trait == NULL || g_ptr_array_find (inputs, trait->id, NULL))
        continue;
      g_ptr_array_add (inputs, (gpointer) trait->id);
      if (!mt_trait_is_overridden (character, trait))
        add_inputs (campaign, character, trait->formula, inputs);
    }
}

/* Names the entries of @holder that change @traits, or what those or @formula are derived from. */
static void
write_trait_effects (MtPlanner *planner, const MtCharacter *holder, const GPtrArray *traits,
                     const MtFormula *formula)
{
  const MtCampaign *campaign = planner->campaign;
  g_autoptr (GPtrArray) inputs = g_ptr_array_new ();

  add_inputs (campaign, holder, formula, inputs);
  MT_EACH (const MtTrait, trait, traits)
    {
      g_ptr_array_add (inputs, (gpointer) trait->id);
      if (!mt_trait_is_overridden (holder, trait))
        add_inputs (campaign, holder, trait->formula, inputs);
    }
  MT_EACH_IN_ARRAY (const MtEntry, entry, holder->entries)
    {
      const GArray *effects = mt_entry_effects_get (entry->effects);

      MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
        {
          g_autofree char *trait = NULL;
          g_autofree char *amount = NULL;
          g_autofree char *text = NULL;
          int number = 0;

          if (!entry->on || *entry->label == '\0' || !mt_entry_effect_changes_trait (effect)
              || !g_ptr_array_find (inputs, effect->subject, NULL))
            continue;
          number = mt_entry_get_amount (campaign, holder, entry, effect);
          trait = mt_working_quote_trait (mt_traits_find (campaign, holder, effect->subject),
                                          campaign->game);
          amount = effect->kind == MT_ENTRY_EFFECT_SET ? g_strdup_printf ("= %d", number)
                                                       : mt_text_signed (number);
          text = g_strconcat (trait, " ", amount, NULL);
          write_note (planner, entry, text);
        }
    }
}

void
mt_planner_write_entries (MtPlanner *planner)
{
  const MtRollPlan *plan = planner->plan;
  g_autoptr (GPtrArray) rolled = mt_planner_list_rolled_traits (planner);
  g_autoptr (GPtrArray) met = g_ptr_array_new ();

  MT_EACH_IN_ARRAY (const MtPlannedEffect, planned, planner->effects)
    {
      const MtEntryEffect *effect = planned->effect;
      g_autofree char *text = effect->kind == MT_ENTRY_EFFECT_FAIL
                                  ? mt_working_quote (MT_WORD_OWN, N_ ("Fails"))
                                  : mt_working_quote (MT_WORD_OPTION, effect->subject);

      if (effect->kind == MT_ENTRY_EFFECT_FAIL
          || (effect->kind == MT_ENTRY_EFFECT_OPTION
              && mt_named_find (plan->options, effect->subject) != NULL))
        write_note (planner, planned->entry, text);
    }
  if (planner->roller != NULL)
    write_trait_effects (planner, planner->roller, rolled,
                         plan->standard != NULL ? plan->standard->dice : NULL);
  if (plan->opposed != NULL)
    g_ptr_array_add (met, (gpointer) plan->opposed);
  if (planner->armor != NULL)
    g_ptr_array_add (met, (gpointer) planner->armor);
  if (planner->opponent != NULL)
    write_trait_effects (planner, planner->opponent, met, NULL);
}
