#include "roll/mt-teamwork.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "roll/mt-forecast.h"

/* Help beyond this many dice is counted as this many. It is far rarer than any figure shows. */
#define MAX_HELP 60

/* The chance of each number of dice, from −MAX_HELP on. */
typedef struct
{
  double p[2 * MAX_HELP + 1];
} Help;

int
mt_teamwork_get_dice (const MtGame *game, const MtRoll *roll)
{
  return mt_roll_get_verdict (roll) == MT_VERDICT_FUMBLED
             ? -game->combat.teamwork.per_fumble
             : MAX (mt_throw_get_worth (roll->throw).value, 0);
}

static MtForecast *
forecast_exactly (const MtCampaign *campaign, const MtRollRequest *request, GError **error)
{
  g_autoptr (MtForecast) forecast = mt_forecast_new (campaign, request, error);

  if (forecast == NULL || forecast->worth != NULL)
    return g_steal_pointer (&forecast);
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("Exact odds for “%s” would take too long."),
               request->pool);
  return NULL;
}

static double
get_fumble_chance (const MtGame *game, const MtForecast *forecast)
{
  double p = 0;

  MT_EACH_IN_ARRAY (const MtOutcomeChance, each, forecast->outcome_chances)
    {
      const MtOutcome *outcome = mt_named_find (game->dice.outcomes, each->id);

      if (outcome != NULL && outcome->verdict == MT_VERDICT_FUMBLED)
        p += each->chance.p;
    }
  return p;
}

static void
add_shifted (Help *sum, const Help *help, int dice, double weight)
{
  for (int place = 0; place <= 2 * MAX_HELP; place++)
    sum->p[CLAMP (place + dice, 0, 2 * MAX_HELP)] += weight * help->p[place];
}

static Help
add_helper (const Help *help, const MtGame *game, const MtForecast *forecast)
{
  const double fumble = get_fumble_chance (game, forecast);
  Help sum = { 0 };

  add_shifted (&sum, help, -game->combat.teamwork.per_fumble, fumble);
  add_shifted (&sum, help, 0,
               MAX (1 - fumble - mt_distribution_get_at_least (forecast->worth, 1).p, 0));
  for (int dice = 1; dice < MAX_HELP; dice++)
    add_shifted (&sum, help, dice, mt_distribution_get_exactly (forecast->worth, dice).p);
  add_shifted (&sum, help, MAX_HELP, mt_distribution_get_at_least (forecast->worth, MAX_HELP).p);
  return sum;
}

gboolean
mt_teamwork_forecast (const MtCampaign *campaign, const MtRollRequest *leader,
                      const MtRollRequest *helpers, guint count, MtChance *success, GError **error)
{
  g_autoptr (MtCampaign) narrow =
      mt_campaign_narrow (campaign, (const int[]){ leader->roller, leader->opponent }, 2);
  g_autoptr (MtChange) trial = mt_change_new (narrow, NULL);
  MtCharacter *helped = mt_change_edit (trial, leader->roller);
  const int held = helped != NULL ? helped->help : 0;
  Help help = { .p[MAX_HELP] = 1 };

  if (helped == NULL)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Only a character can be helped."));
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (MtForecast) forecast = forecast_exactly (campaign, &helpers[i], error);

      if (forecast == NULL)
        return FALSE;
      help = add_helper (&help, campaign->game, forecast);
    }

  *success = (MtChance){ .certain = TRUE };
  for (int dice = -MAX_HELP; dice <= MAX_HELP; dice++)
    {
      const double weight = help.p[dice + MAX_HELP];
      g_autoptr (MtForecast) forecast = NULL;

      if (weight < MT_NEGLIGIBLE)
        continue;
      helped->help = held + dice;
      forecast = forecast_exactly (trial->campaign, leader, error);
      if (forecast == NULL)
        return FALSE;
      success->p += weight * forecast->success.p;
      success->possible |= forecast->success.possible;
      success->certain &= forecast->success.certain;
    }
  return TRUE;
}
