/* Works out what a trait comes to, from its base value or formula and the entries that change it.
 */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "campaign/values/mt-traits.h"

/* Bounds on the values that the amounts of effects ask for, in working out one trait. */
#define MAX_DEPTH 40
#define MAX_STEPS 2000

/* The working out of one value. */
typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
  gboolean lasting; /* without boosts and conditions */
  int steps;
  GError **error; /* for a circle; may be NULL */
} Evaluation;

/* A formula on the way to that value. */
typedef struct Frame
{
  Evaluation *evaluation;
  const struct Frame *outer;
  int depth;
  const MtTrait *trait; /* that waits for the formula; may be NULL */
  const MtEntry *entry; /* whose amount it is, or NULL */
  gboolean in_effect;   /* it, or a formula that waits for it, is an amount */
  const MtTrait *own;   /* what `value` means, or NULL */
} Frame;

static int evaluate_trait (const Frame *outer, const MtTrait *trait);

static int
get_base_input (const char *name, gconstpointer data)
{
  const MtSheetOwner *sheet = data;

  return mt_trait_get_base (sheet->campaign, sheet->character,
                            mt_traits_find (sheet->campaign, NULL, name));
}

/* The trait before its own entries, with the traits it is derived from as @input gives them. */
static int
get_unchanged (const MtCharacter *character, const MtTrait *trait, MtFormulaValueFunc input,
               gconstpointer data)
{
  int value = mt_int_map_get (character->base, trait->id, trait->fallback);

  if (trait->formula != NULL && !mt_trait_is_overridden (character, trait))
    value = mt_formula_evaluate (trait->formula, input, data);
  return CLAMP (value, trait->minimum, trait->ceiling);
}

int
mt_trait_get_base (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  return get_unchanged (character, trait, get_base_input, &(MtSheetOwner){ campaign, character });
}

static void
report_circle (const Frame *last, const MtTrait *trait)
{
  g_autoptr (GString) circle = g_string_new (trait->label);

  for (const Frame *frame = last; frame != NULL;
       frame = frame->trait != trait ? frame->outer : NULL)
    {
      g_autofree char *link =
          frame->entry != NULL ? g_strdup_printf (
              "%s (%s) → ", frame->trait->label,
              mt_entry_get_label (frame->entry, frame->evaluation->campaign->game))
                               : g_strconcat (frame->trait->label, " → ", NULL);

      g_string_prepend (circle, link);
    }
  g_set_error (last->evaluation->error, MT_ERROR, MT_ERROR_INPUT,
               _ ("The effects would depend on each other in a circle: %s."), circle->str);
}

/* Whether an amount that needs @trait must make do with its base value. */
static gboolean
is_out_of_reach (const Frame *last, const MtTrait *trait)
{
  Evaluation *evaluation = last->evaluation;
  const gboolean reports = evaluation->error != NULL && *evaluation->error == NULL;

  for (const Frame *frame = last; frame != NULL; frame = frame->outer)
    if (frame->trait == trait)
      {
        if (reports)
          report_circle (last, trait);
        return TRUE;
      }
  if (++evaluation->steps <= MAX_STEPS && last->depth < MAX_DEPTH)
    return FALSE;
  if (reports)
    g_set_error_literal (evaluation->error, MT_ERROR, MT_ERROR_INPUT,
                         _ ("Too many formulas build on each other."));
  return TRUE;
}

static int
get_input (const char *name, gconstpointer data)
{
  const Frame *frame = data;
  const Evaluation *evaluation = frame->evaluation;
  const MtTrait *trait = frame->own;

  if (frame->entry != NULL && g_str_equal (name, MT_NAME_RATING))
    return frame->entry->rating;
  if (trait == NULL || !g_str_equal (name, MT_NAME_VALUE))
    trait = mt_traits_find (evaluation->campaign, evaluation->character, name);
  if (trait == NULL)
    return 0;
  if (frame->in_effect && is_out_of_reach (frame, trait))
    return evaluation->steps > MAX_STEPS
               ? mt_int_map_get (evaluation->character->base, trait->id, trait->fallback)
               : mt_trait_get_base (evaluation->campaign, evaluation->character, trait);
  return evaluate_trait (frame, trait);
}

static int
evaluate_amount (Frame frame, const MtEntry *entry, const MtEntryEffect *effect)
{
  int amount = 0;

  frame.entry = entry;
  frame.in_effect = TRUE;
  amount = mt_formula_evaluate (effect->formula, get_input, &frame);
  return CLAMP (amount, -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE);
}

static int
evaluate_trait (const Frame *outer, const MtTrait *trait)
{
  const Evaluation *evaluation = outer->evaluation;
  const Frame frame = { outer->evaluation, outer, outer->depth + 1, trait, NULL, outer->in_effect };
  int value = get_unchanged (evaluation->character, trait, get_input, &frame);
  int added = 0;

  MT_EACH_IN_ARRAY (const MtEntry, entry, evaluation->character->entries)
    {
      const GArray *effects = mt_entry_effects_get (entry->effects);

      if (!entry->on || (evaluation->lasting && mt_entry_kind_is_temporary (entry->kind)))
        continue;
      MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
        {
          const int amount = effect->subject == trait->id && mt_entry_effect_changes_trait (effect)
                                 ? evaluate_amount (frame, entry, effect)
                                 : 0;

          if (effect->kind == MT_ENTRY_EFFECT_SET)
            value = MAX (value, amount);
          else
            added += amount;
        }
    }
  return CLAMP (value + added, 0, trait->ceiling);
}

int
mt_trait_get_value (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  return evaluate_trait (&(Frame){ &(Evaluation){ campaign, character } }, trait);
}

int
mt_trait_get_lasting (const MtCampaign *campaign, const MtCharacter *character,
                      const MtTrait *trait)
{
  return evaluate_trait (&(Frame){ &(Evaluation){ campaign, character, .lasting = TRUE } }, trait);
}

int
mt_entry_get_amount (const MtCampaign *campaign, const MtCharacter *character, const MtEntry *entry,
                     const MtEntryEffect *effect)
{
  return evaluate_amount ((Frame){ &(Evaluation){ campaign, character } }, entry, effect);
}

gboolean
mt_traits_check_effects (const MtCampaign *campaign, const MtCharacter *character, GError **error)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  GError *fault = NULL;

  MT_EACH (const MtTrait, trait, traits)
    {
      evaluate_trait (&(Frame){ &(Evaluation){ campaign, character, .error = &fault } }, trait);
      if (fault != NULL)
        {
          g_propagate_error (error, fault);
          return FALSE;
        }
    }
  return TRUE;
}

int
mt_traits_get_value (const MtCampaign *campaign, const MtCharacter *character, const char *id)
{
  const MtTrait *trait = mt_traits_find (campaign, character, id);

  return trait != NULL ? mt_trait_get_value (campaign, character, trait) : 0;
}

int
mt_trait_get_addend (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  if (trait->group == NULL || trait->group->adds == NULL)
    return mt_trait_get_value (campaign, character, trait);
  return mt_formula_evaluate (trait->group->adds, get_input,
                              &(Frame){ &(Evaluation){ campaign, character }, .own = trait });
}

int
mt_trait_get_bonus (const MtCampaign *campaign, const MtCharacter *character, const MtTrait *trait)
{
  const MtTrait *brought =
      trait->brings != NULL ? mt_traits_find (campaign, NULL, trait->brings) : NULL;

  return mt_trait_get_addend (campaign, character, trait)
         + (brought != NULL ? mt_trait_get_addend (campaign, character, brought) : 0);
}

int
mt_traits_evaluate (const MtCampaign *campaign, const MtCharacter *character,
                    const MtFormula *formula)
{
  return mt_formula_evaluate (formula, get_input, &(Frame){ &(Evaluation){ campaign, character } });
}

gboolean
mt_trait_is_overridden (const MtCharacter *character, const MtTrait *trait)
{
  return trait->formula != NULL && mt_int_map_has (character->base, trait->id);
}
