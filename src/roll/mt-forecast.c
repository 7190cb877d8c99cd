#include "roll/mt-forecast.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "dice/odds/mt-odds.h"
#include "roll/mt-contest.h"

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
add_outcome_chance (MtForecast *forecast, const char *id, const char *label, MtChance chance)
{
  g_array_append_vals (forecast->outcome_chances, &(MtOutcomeChance){ id, label, chance }, 1);
}

static void
add_outcome_chances (MtForecast *forecast, const MtDiceRules *rules, const MtOdds *odds)
{
  MT_EACH (const MtOutcome, outcome, rules->outcomes)
    {
      if (outcome->verdict == MT_VERDICT_FUMBLED)
        add_outcome_chance (forecast, outcome->id, outcome->label,
                            mt_odds_get_verdict (odds, MT_VERDICT_FUMBLED));
      else if (outcome->verdict == MT_VERDICT_SUCCEEDED && outcome->at_least > 0)
        add_outcome_chance (forecast, outcome->id, outcome->label,
                            mt_odds_get_success_at_least (odds, outcome->at_least));
    }
  if (rules->reading != MT_READING_SYMBOLS)
    return;
  add_outcome_chance (forecast, rules->boon.id, rules->boon.label, mt_odds_get_boon (odds));
  add_outcome_chance (forecast, rules->bane.id, rules->bane.label, mt_odds_get_bane (odds));
}

static void
compute (MtForecast *forecast, const MtGame *game, MtRollPlan *plan, const GPtrArray *later)
{
  g_autoptr (GArray) amendments = g_array_new (FALSE, FALSE, sizeof (MtAmendment));
  g_autoptr (MtOdds) odds = NULL;
  const MtAmendment *list = NULL;

  MT_EACH (const MtSpend, spend, later)
    {
      const MtAmendment amendment = mt_spend_get_amendment (game, spend, plan->options);

      /* Dice that an opponent takes off matter just when the roll would have succeeded. */
      if (spend->own_roll == NULL && !amendment.replaces_lead)
        mt_dice_plan_add (plan->dice, &amendment.group);
      else
        g_array_append_val (amendments, amendment);
    }

  odds = mt_odds_new (plan->dice, &plan->goal);
  if (odds == NULL)
    return;

  list = (const MtAmendment *) (void *) amendments->data;
  if (amendments->len == 0)
    {
      forecast->success = mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED);
      forecast->worth = mt_distribution_copy (mt_odds_get_worth (odds));
      add_outcome_chances (forecast, &game->dice, odds);
    }
  else if (mt_amendments_get_success (list, amendments->len, plan->dice, &plan->goal,
                                      &forecast->success))
    forecast->worth = mt_amendments_get_worth (list, amendments->len, plan->dice);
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

      if (outcome_chance->chance.possible)
        mt_text_append_item (text, "\n", item);
    }
  return g_string_free (text, FALSE);
}

gboolean
mt_forecast_amendment (const MtCampaign *campaign, const MtSpend *spend, MtChance *chance)
{
  const MtRoll *roll = mt_campaign_get_open_roll (campaign);
  g_autoptr (GPtrArray) options = NULL;
  MtAmendment amendment;

  if (roll == NULL || !roll->goal.has_target || mt_throw_get_lead_face (roll->throw) == 0
      || mt_roll_get_pending (roll) != NULL)
    return FALSE;

  options = mt_roll_list_options (roll, campaign->game);
  amendment = mt_spend_get_amendment (campaign->game, spend, options);
  return mt_amendment_get_success (&amendment, roll->throw, &roll->goal, chance);
}
