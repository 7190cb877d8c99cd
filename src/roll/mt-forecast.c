#include "roll/mt-forecast.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "dice/odds/mt-amendment-odds.h"
#include "dice/odds/mt-odds.h"
#include "dice/odds/mt-standing-odds.h"
#include "game/effects/mt-effect.h"
#include "roll/mt-contest.h"
#include "roll/mt-roll-amendment.h"

/* The request's spends, by what they do to the roll. */
typedef struct
{
  GArray *uses;     /* MtRollUse: before it */
  GPtrArray *later; /* MtSpend: after it */
} Sorted;

static void
sort_spend (MtChange *trial, const MtRollRequest *request, const MtSpendChoice *choice,
            Sorted *sorted)
{
  const MtSpend *spend = mt_spend_look_up (trial, choice);

  if (spend == NULL)
    return;

  if (spend->when == MT_WHEN_AFTER_ROLL)
    g_ptr_array_add (sorted->later, (gpointer) spend);
  else if (spend->when != MT_WHEN_BEFORE_OPPOSING_ROLL)
    g_array_append_vals (
        sorted->uses, &(MtRollUse){ request->roller, spend->id, MAX (choice->points, spend->cost) },
        1);
  else if (mt_campaign_get_character (trial->campaign, request->opponent) != NULL)
    for (const char *const *trait = spend->effect.traits; *trait != NULL; trait++)
      g_array_append_vals (mt_change_edit (trial, request->opponent)->paid_spends,
                           &(MtPaidSpend){ spend->id, spend->cost, *trait }, 1);
}

static void
add_outcome_chance (MtForecast *forecast, const MtOutcome *outcome, MtChance chance)
{
  const MtOutcomeChance added = { outcome->id, outcome->label, chance,
                                  !mt_outcome_is_special (outcome) };

  g_array_append_val (forecast->outcome_chances, added);
}

static void
add_symbol_chance (MtForecast *forecast, const MtSymbol *symbol, MtChance chance)
{
  g_array_append_vals (forecast->outcome_chances,
                       &(MtOutcomeChance){ symbol->id, symbol->label, chance }, 1);
}

/* The chance of a success with fewer successes than any special outcome needs. */
static MtChance
get_plain_success (const MtDiceRules *rules, const MtOdds *odds)
{
  const MtChance success = mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED);
  double special = 0;

  MT_EACH (const MtOutcome, outcome, rules->outcomes)
    if (outcome->verdict == MT_VERDICT_SUCCEEDED && outcome->at_least > 0)
      special = fmax (special, mt_odds_get_success_at_least (odds, outcome->at_least).p);
  return special > 0 ? mt_chance_from_weights (success.p - special, 1 - success.p + special)
                     : success;
}

static void
add_outcome_chances (MtForecast *forecast, const MtDiceRules *rules, const MtOdds *odds)
{
  MT_EACH (const MtOutcome, outcome, rules->outcomes)
    {
      if (outcome->verdict == MT_VERDICT_SUCCEEDED && outcome->at_least > 0)
        add_outcome_chance (forecast, outcome,
                            mt_odds_get_success_at_least (odds, outcome->at_least));
      else if (outcome->verdict == MT_VERDICT_FUMBLED)
        add_outcome_chance (forecast, outcome, mt_odds_get_verdict (odds, MT_VERDICT_FUMBLED));
      else if (outcome->at_least == 0 && forecast->goal.has_target)
        add_outcome_chance (forecast, outcome,
                            outcome->verdict == MT_VERDICT_SUCCEEDED
                                ? get_plain_success (rules, odds)
                                : mt_odds_get_verdict (odds, MT_VERDICT_FAILED));
    }
  if (!rules->has_symbols)
    return;
  add_symbol_chance (forecast, &rules->boon, mt_odds_get_boon (odds));
  add_symbol_chance (forecast, &rules->bane, mt_odds_get_bane (odds));
}

static void
compute_from_values (MtForecast *forecast, const MtGame *game, const MtRollPlan *plan,
                     const MtAmendment *amendments, gsize n_amendments)
{
  g_autoptr (MtOdds) odds = mt_odds_new (plan->dice, &plan->goal);

  if (odds != NULL && n_amendments == 0)
    {
      forecast->success = mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED);
      forecast->worth = mt_distribution_copy (mt_odds_get_worth (odds));
      add_outcome_chances (forecast, &game->dice, odds);
    }
  else if (odds != NULL
           && mt_amendments_get_success (amendments, n_amendments, plan->dice, &plan->goal,
                                         &forecast->success))
    forecast->worth = mt_amendments_get_worth (amendments, n_amendments, plan->dice);
}

static void
compute_from_standings (MtForecast *forecast, const MtGame *game, const MtRollPlan *plan,
                        const MtAmendment *amendments, gsize n_amendments)
{
  GPtrArray *outcomes = game->dice.outcomes;
  const MtJudge judge = mt_game_make_judge (game, plan->dice, plan->goal);
  g_autoptr (MtStandings) standings = mt_standing_odds_of_plan (&judge, amendments, n_amendments);
  g_autofree double *in_favor = g_new0 (double, outcomes->len);
  g_autofree double *against = g_new0 (double, outcomes->len);

  if (standings == NULL)
    return;

  forecast->success = mt_judge_get_success (&judge, standings);
  forecast->worth = mt_distribution_new ();
  MT_EACH (const MtWeightedStanding, entry, standings->list)
    {
      const MtRollFacts facts = { game, mt_judge_get_result (&judge, &entry->standing),
                                  plan->goal };
      const MtOutcome *outcome =
          mt_outcomes_find (&facts, mt_judge_get_verdict (&judge, &entry->standing));

      mt_distribution_put (forecast->worth, facts.result.value, entry->weight);
      for (guint i = 0; i < outcomes->len; i++)
        (outcomes->pdata[i] == outcome ? in_favor : against)[i] += entry->weight;
    }
  for (guint i = 0; i < outcomes->len; i++)
    {
      const MtOutcome *outcome = outcomes->pdata[i];

      if (plan->goal.has_target || outcome->verdict == MT_VERDICT_FUMBLED)
        add_outcome_chance (forecast, mt_outcome_of_standard_roll (outcome, plan->standard),
                            mt_chance_from_weights (in_favor[i], against[i]));
    }
}

static void
compute (MtForecast *forecast, const MtGame *game, MtRollPlan *plan, const GPtrArray *later)
{
  g_autoptr (GArray) amendments = g_array_new (FALSE, FALSE, sizeof (MtAmendment));
  const MtAmendment *list = NULL;

  MT_EACH (const MtSpend, spend, later)
    {
      const MtEffect *effect = &spend->effect;
      const MtAmendment amendment = effect->type->amend (effect, effect->count, plan->dice);

      if (plan->standard != NULL)
        break;
      /* Dice that an opponent takes off matter only when the roll would otherwise have
       * succeeded. */
      if (spend->own_roll == NULL && amendment.kind == MT_AMENDMENT_ADD)
        {
          mt_dice_plan_add (plan->dice, &amendment.group);
          plan->dice->base += amendment.value;
        }
      else
        g_array_append_val (amendments, amendment);
    }

  list = (const MtAmendment *) (void *) amendments->data;
  if (game->dice.needs_standings || !mt_amendments_are_simple (list, amendments->len))
    compute_from_standings (forecast, game, plan, list, amendments->len);
  else
    compute_from_values (forecast, game, plan, list, amendments->len);
}

static MtForecast *
forecast_new (MtGoal goal, MtDistribution *worth)
{
  MtForecast *forecast = g_new (MtForecast, 1);

  *forecast =
      (MtForecast){ .worth = worth,
                    .goal = goal,
                    .outcome_chances = g_array_new (FALSE, FALSE, sizeof (MtOutcomeChance)) };
  return forecast;
}

MtForecast *
mt_forecast_new_for_notation (const MtNotation *notation)
{
  return forecast_new ((MtGoal){ FALSE }, mt_notation_get_odds (notation));
}

MtForecast *
mt_forecast_new (const MtCampaign *campaign, const MtRollRequest *request, GError **error)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  g_autoptr (GArray) uses = mt_roll_request_list_paid (campaign, request);
  g_autoptr (GPtrArray) later = g_ptr_array_new ();
  g_autoptr (MtRollPlan) plan = NULL;
  MtForecast *forecast = NULL;
  int rival_worth = 0;

  for (guint i = 0; i < request->n_spends; i++)
    sort_spend (trial, request, &request->spends[i], &(Sorted){ uses, later });
  plan = mt_roll_plan_new (trial, request, uses);
  if (plan == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&trial->error));
      return NULL;
    }

  /* The answer to a contest succeeds by beating the other side. */
  if (mt_contest_is_answer (campaign, request, &rival_worth))
    {
      plan->goal.has_target = TRUE;
      plan->goal.target = rival_worth + 1;
    }
  forecast = forecast_new (plan->goal, NULL);
  compute (forecast, campaign->game, plan, later);
  return forecast;
}

void
mt_forecast_free (MtForecast *forecast)
{
  g_clear_pointer (&forecast->worth, mt_distribution_free);
  g_array_unref (forecast->outcome_chances);
  g_free (forecast);
}

char *
mt_forecast_describe_outcome_chances (const MtForecast *forecast)
{
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtOutcomeChance, outcome_chance, forecast->outcome_chances)
    {
      g_autofree char *percent = mt_chance_format (outcome_chance->chance);
      g_autofree char *item = g_strconcat (outcome_chance->label, "\u00a0", percent, NULL);

      if (outcome_chance->chance.possible && !outcome_chance->is_plain)
        mt_text_append_item (text, "\n", item);
    }
  return g_string_free (text, FALSE);
}
