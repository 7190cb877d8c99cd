/* Adds up a pool: its terms, what was bought, the roller's state and what the opponent takes off.
 */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "roll/mt-opposition.h"
#include "roll/mt-standard-roll.h"

void
mt_planner_write (MtPlanner *planner, gboolean negative, const char *text)
{
  GString *working = planner->plan->working;

  if (working->len > 0)
    g_string_append (working, negative ? " − " : " + ");
  else if (negative)
    g_string_append (working, "−");
  g_string_append (working, text);
}

void
mt_planner_write_dice (MtPlanner *planner, const MtDieKind *kind, int count)
{
  g_autofree char *quoted = mt_working_quote (MT_WORD_DIE_KIND, kind->id);
  g_autofree char *text = g_strdup_printf ("%d %s", ABS (count), quoted);

  mt_planner_write (planner, count < 0, text);
}

static void
write_word (MtPlanner *planner, MtWordKind kind, const char *word, int amount)
{
  g_autofree char *quoted = mt_working_quote (kind, word);
  g_autofree char *text = g_strdup_printf ("%s %d", quoted, ABS (amount));

  mt_planner_write (planner, amount < 0, text);
}

static void
add_word (MtPlanner *planner, MtWordKind kind, const char *word, int amount)
{
  planner->total += amount;
  write_word (planner, kind, word, amount);
}

/* The counter to which one of the roller's traits is added: the pool's total, or the dice of the
 * kind that the trait gives. */
static int *
get_destination (MtPlanner *planner, const MtTrait *trait)
{
  const char *gives =
      trait->gives == NULL && trait->group != NULL ? trait->group->gives : trait->gives;
  guint place = 0;

  return gives != NULL
                 && g_ptr_array_find (planner->rules->kinds,
                                      mt_named_find (planner->rules->kinds, gives), &place)
             ? &planner->dice[place]
             : &planner->total;
}

static void
add_trait (MtPlanner *planner, const MtTrait *trait, int amount, int *destination)
{
  g_autofree char *quoted = mt_working_quote_trait (trait, planner->campaign->game);
  g_autofree char *text = g_strdup_printf ("%s %d", quoted, ABS (amount));

  *destination += amount;
  mt_planner_write (planner, amount < 0, text);
}

static void
add_number (MtPlanner *planner, int number, int *destination)
{
  g_autofree char *text = g_strdup_printf ("%d", ABS (number));

  *destination += number;
  mt_planner_write (planner, number < 0, text);
}

/* Whether the pool itself adds each trait that @formula names, as "Strength + Proficiency" does for
 * an attack's "proficiency". */
static gboolean
is_in_pool (const MtPlanner *planner, const MtFormula *formula)
{
  g_autoptr (GPtrArray) names = formula != NULL ? mt_formula_list_names (formula) : NULL;

  if (names == NULL)
    return FALSE;
  g_ptr_array_remove (names, (gpointer) g_intern_string (MT_NAME_VALUE));
  if (names->len == 0)
    return FALSE;
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && !term->negative)
      g_ptr_array_remove (names, (gpointer) term->trait->id);
  return names->len == 0;
}

/* Adds a trait that the pool does not name, unless it has one of that group already. */
static void
bring (MtPlanner *planner, GPtrArray *traits, const MtTrait *trait)
{
  const int addend = mt_trait_get_addend (planner->campaign, planner->roller, trait);

  if (mt_traits_have_group (traits, trait->group))
    return;
  g_ptr_array_add (traits, (gpointer) trait);
  if (addend != 0)
    add_trait (planner, trait, addend, get_destination (planner, trait));
}

static void
add_option (MtPlanner *planner, GPtrArray *traits, const MtRollOption *option)
{
  if (option->adds != NULL && !is_in_pool (planner, option->adds))
    {
      g_autoptr (GPtrArray) names = mt_formula_list_names (option->adds);
      const MtCharacter *roller = planner->roller;
      g_autoptr (MtCharacter) nobody = roller == NULL ? mt_character_new (MT_NOBODY, "") : NULL;

      /* A pool of plain numbers is the whole modifier, so no trait of the roller's joins it. */
      if (traits->len > 0 || names->len == 0)
        add_word (
            planner, MT_WORD_OPTION, option->id,
            mt_traits_evaluate (planner->campaign, roller != NULL ? roller : nobody, option->adds));
    }

  MT_EACH (const MtTrait, trait, planner->campaign->game->traits)
    if (trait->group != NULL && trait->group->id == option->adds_group
        && mt_named_find (traits, trait->brings) != NULL
        && !is_in_pool (planner, trait->group->adds))
      bring (planner, traits, trait);
}

static gboolean
takes_rating (const MtDiceRules *rules)
{
  MT_EACH (const MtDieRules, kind, rules->all_kinds)
    if (mt_formula_has_name (kind->sides, MT_NAME_RATING))
      return TRUE;
  return FALSE;
}

static void
add_terms (MtPlanner *planner)
{
  const MtCampaign *campaign = planner->campaign;
  g_autoptr (GPtrArray) traits = g_ptr_array_new ();
  gboolean needs_rating = takes_rating (planner->rules);

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    {
      const int sign = term->negative ? -1 : 1;
      int *rating = needs_rating && !term->negative ? &planner->rating : NULL;

      if (term->kind == MT_POOL_TERM_NUMBER)
        add_number (planner, sign * term->number, rating != NULL ? rating : &planner->total);
      else if (term->kind == MT_POOL_TERM_TRAIT)
        {
          add_trait (planner, term->trait,
                     sign * mt_trait_get_addend (campaign, planner->roller, term->trait),
                     rating != NULL ? rating : get_destination (planner, term->trait));
          g_ptr_array_add (traits, (gpointer) term->trait);
        }
      else if (term->kind == MT_POOL_TERM_STANDARD_ROLL)
        {
          const int amount =
              mt_standard_roll_get_pool (term->standard, term->number, campaign, planner->roller);
          g_autofree char *working = mt_standard_roll_get_working (term->standard, term->number,
                                                                   campaign, planner->roller);

          *(rating != NULL ? rating : &planner->total) += amount;
          mt_planner_write (planner, FALSE, working);
        }
      else if (term->kind == MT_POOL_TERM_RATING)
        {
          *(rating != NULL ? rating : &planner->total) += sign * term->number;
          write_word (planner, MT_WORD_USERS, term->entry_label, sign * term->number);
        }
      else
        continue;
      needs_rating &= rating == NULL;
    }

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && !term->negative && term->trait->brings != NULL)
      bring (planner, traits, mt_traits_find (campaign, NULL, term->trait->brings));

  MT_EACH (const MtRollOption, option, planner->plan->options)
    if (planner->plan->standard == NULL || !planner->plan->standard->fixed)
      add_option (planner, traits, option);
}

static MtPoolChange
get_pool_change (const MtPlanner *planner, const MtPlannedSpend *planned)
{
  const MtEffect *effect = &planned->spend->effect;

  return effect->type->change_pool != NULL
             ? effect->type->change_pool (planner->campaign->game, effect, planned->strength)
             : (MtPoolChange){ 0 };
}

static void
add_bought (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPlannedSpend, planned, planner->spends)
    {
      const int adds = get_pool_change (planner, planned).adds;

      if (adds != 0)
        add_word (planner, MT_WORD_SPEND, planned->spend->id, adds);
      planner->bought += adds;
    }
}

static void
add_untrained (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    {
      const MtTraitGroup *group =
          term->kind == MT_POOL_TERM_TRAIT && !term->negative ? term->trait->group : NULL;

      if (group == NULL
          || mt_trait_get_value (planner->campaign, planner->roller, term->trait) != 0)
        continue;
      if (group->untrained > 0)
        add_word (planner, MT_WORD_OWN, N_ ("untrained"), -group->untrained);
      if (group->untrained_refused)
        mt_refuse_unless_overruled (planner->change, planner->roller, MT_ERROR_CONFLICT,
                                    MT_BECAUSE_UNTRAINED (group));
      planner->added_difficulty = MAX (planner->added_difficulty, group->untrained_difficulty);
    }
}

static void
add_wounds (MtPlanner *planner)
{
  const int penalty = mt_health_get (planner->campaign, planner->roller).penalty;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT
        && mt_text_list_has (planner->campaign->game->health.spares, term->trait->id))
      return;
  if (penalty > 0)
    add_word (planner, MT_WORD_OWN, N_ ("wounds"), -penalty);
}

/* What @impairment costs this pool while its track has @free_boxes. */
static int
get_impairment (const MtPlanner *planner, MtImpairment impairment, int free_boxes)
{
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (free_boxes == 0 && term->kind == MT_POOL_TERM_TRAIT && !term->negative
        && term->trait->group != NULL
        && mt_text_list_has (impairment.groups, term->trait->group->id))
      return impairment.dice;
  return 0;
}

/* Of several full tracks, only the one that costs most counts. */
static void
add_impairment (MtPlanner *planner)
{
  const MtCampaign *campaign = planner->campaign;
  int most = get_impairment (planner, campaign->game->health.impairment,
                             mt_health_get (campaign, planner->roller).current);

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const int dice = get_impairment (planner, pool->impairment,
                                       mt_points_get (campaign, planner->roller, pool).current);

      most = MAX (most, dice);
    }
  if (most > 0)
    add_word (planner, MT_WORD_OWN, N_ ("impaired"), -most);
}

/* Help is for the leader's own next action, and waits through a defence or a helping roll. */
static void
add_help (MtPlanner *planner)
{
  planner->plan->takes_help = planner->roller->help != 0 && planner->request->role == MT_ROLE_PLAIN
                              && planner->request->leader == MT_NOBODY;
  if (planner->plan->takes_help)
    add_word (planner, MT_WORD_OWN, N_ ("help"), planner->roller->help);
}

/* Adds what the roller's state does: untrained traits, wounds and full tracks. */
static void
add_state (MtPlanner *planner)
{
  add_untrained (planner);
  add_wounds (planner);
  add_impairment (planner);
  add_help (planner);
}

/* A trait that wear has brought to 0 is still named, or it would seem to have been forgotten. */
static void
write_spent_trait (MtPlanner *planner, const MtTrait *trait)
{
  g_autofree char *quoted = mt_working_quote (MT_WORD_TRAIT, trait->id);
  g_autofree char *text = g_strconcat (quoted, " 0", NULL);

  mt_planner_write (planner, TRUE, text);
}

/* A target who dodges keeps the trait, and any raise of it, for a roll of their own. */
static void
plan_dodge (MtPlanner *planner, const MtStance *dodge)
{
  const MtCharacter *opponent = planner->opponent;
  const int left = mt_trait_get_value (planner->campaign, opponent, dodge->trait)
                   - mt_int_map_get (opponent->wear, dodge->trait->id, 0);
  MtBlowState *blow = &planner->plan->blow;

  planner->plan->opposed = dodge->trait;
  blow->dodged = TRUE;
  blow->dodge_dice = MIN (MAX (left, 0) * dodge->times, MT_MAX_DICE);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, opponent->paid_spends)
    {
      const MtSpend *spend =
          mt_opposition_get_raise (planner->campaign->game, paid_spend, dodge->trait);

      if (spend != NULL)
        blow->dodge_dice += spend->effect.count;
    }
}

static void
subtract_guard (MtPlanner *planner, const MtTrait *trait)
{
  const MtCampaign *campaign = planner->campaign;
  const MtCharacter *opponent = planner->opponent;
  const int strength = mt_opposition_get_strength (campaign, opponent, trait);

  planner->plan->opposed = trait;
  if (strength > 0)
    add_trait (planner, trait, -strength, &planner->total);
  else if (mt_trait_get_value (campaign, opponent, trait) > 0)
    write_spent_trait (planner, trait);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, opponent->paid_spends)
    {
      const MtSpend *spend = mt_opposition_get_raise (campaign->game, paid_spend, trait);

      if (spend != NULL)
        add_word (planner, MT_WORD_SPEND, spend->id, -spend->effect.count);
    }
}

static void
subtract_opponent (MtPlanner *planner)
{
  const MtCampaign *campaign = planner->campaign;
  const MtGame *game = campaign->game;
  const MtCharacter *opponent = planner->opponent;
  const MtTrait *trait =
      planner->named != NULL ? planner->named : mt_named_find (game->traits, game->dice.against);
  const MtStance *dodge = game->combat.dodge;
  const MtTrait *armor = NULL;
  int unpierced = 0;

  if (opponent == NULL || trait == NULL || planner->request->meets_no_trait)
    return;

  planner->plan->attack = mt_named_find (game->dice.guards, trait->id) != NULL;
  if (mt_opposition_find_bypass (game, trait, planner->plan->options) == NULL)
    {
      if (dodge != NULL && dodge->trait == trait && mt_int_map_has (opponent->stances, dodge->id))
        plan_dodge (planner, dodge);
      else
        subtract_guard (planner, trait);
    }

  planner->armor = armor = mt_opposition_get_armor (game, trait, planner->plan->options);
  unpierced = armor != NULL
                  ? mt_trait_get_value (campaign, opponent, armor) - planner->plan->blow.pierces
                  : 0;
  if (unpierced > 0)
    add_trait (planner, armor, -unpierced, &planner->total);
}

/* From here on, the dice of a main kind that a pool can name are counted like those of the others.
 */
static void
add_named_dice (MtPlanner *planner)
{
  const GPtrArray *kinds = planner->rules->kinds;

  for (guint i = 0; i < kinds->len; i++)
    {
      const int named = mt_dice_pool_get_number (planner->terms, kinds->pdata[i]);

      if (named != 0)
        mt_planner_write_dice (planner, kinds->pdata[i], named);
      planner->dice[i] += named;
      if (kinds->pdata[i] == planner->rules->all_kinds->pdata[0])
        planner->dice[i] += planner->total;
      planner->dice[i] = MAX (planner->dice[i], 0);
    }
}

static void
change_dice (MtPlanner *planner, guint place, int change)
{
  const MtDieKind *kind = planner->rules->kinds->pdata[place];
  const int held = planner->dice[place];

  if (held + change < 0)
    {
      g_autofree char *reason =
          g_strdup_printf (ngettext ("The pool has %d %s die to give up.",
                                     "The pool has %d %s dice to give up.", held),
                           held, kind->label);

      mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, "%s", reason);
    }
  mt_planner_write_dice (planner, kind, change);
  planner->dice[place] = MAX (held + change, 0);
}

static void
add_bought_kinds (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPlannedSpend, planned, planner->spends)
    {
      const MtPoolChange change = get_pool_change (planner, planned);

      for (guint i = 0; i < planner->rules->kinds->len; i++)
        if (change.dice[i] != 0)
          change_dice (planner, i, change.dice[i]);
    }
}

void
mt_plan_pool (MtPlanner *planner)
{
  add_terms (planner);
  add_bought (planner);
  mt_planner_add_entry_numbers (planner);
  if (planner->roller != NULL && planner->plan->standard == NULL && !mt_planner_is_plain (planner))
    add_state (planner);
  if (planner->rules->opposition == MT_OPPOSITION_SUBTRACTS)
    subtract_opponent (planner);
  add_named_dice (planner);
  if (!planner->plan->blank)
    add_bought_kinds (planner);
}
