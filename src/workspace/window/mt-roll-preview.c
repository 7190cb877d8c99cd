#include "workspace/window/mt-roll-preview.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "commands/rolling/mt-open-roll.h"
#include "campaign/values/mt-points.h"
#include "commands/rolling/mt-rolling.h"
#include "roll/mt-working.h"

/* More would not fit beside the button. */
#define MAX_POINTS_SHOWN 6

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *selected;
  const MtRollDraft *draft;
  MtRollRequest roll;
  gboolean has_pool; /* the game can read it */
  MtOutlook *outlook;
} Survey;

static void
offer_free (gpointer data)
{
  MtOffer *offer = data;

  g_free (offer->label);
  g_free (offer->hint);
  g_clear_error (&offer->refusal);
  g_array_unref (offer->chances);
  g_clear_pointer (&offer->without, mt_forecast_free);
  g_clear_pointer (&offer->with, mt_forecast_free);
  g_free (offer);
}

static gboolean
can_be_planned (const MtCampaign *campaign, const MtRollRequest *roll)
{
  g_autoptr (MtRollPlan) plan = mt_roll_preview (campaign, roll, FALSE, NULL);

  return plan != NULL;
}

MtSpendRequest
mt_offer_get_request (const MtOffer *offer, const MtCampaign *campaign, const MtRollRequest *roll)
{
  return (MtSpendRequest){
    .character = offer->character,
    .choice = { offer->spend->id, offer->spend->any_cost ? offer->cost : 0 },
    .feature = offer->feature,
    .trait = offer->trait,
    .joins_paid = TRUE,
    .options = offer->trait != NULL ? roll->options : NULL,
    .roll = offer->spend->when == MT_WHEN_BEFORE_OWN_ROLL && offer->character == roll->roller
                    && can_be_planned (campaign, roll)
                ? roll
                : NULL,
  };
}

/* The draft's spends without @spend, and then with it for @points unless that is negative. */
static GArray *
choose (const Survey *survey, const MtSpend *spend, int points)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));

  MT_EACH_IN_ARRAY (const MtSpendChoice, choice, survey->draft->spends)
    if (choice->id != spend->id)
      g_array_append_vals (choices, choice, 1);
  if (points >= 0)
    g_array_append_vals (choices, &(MtSpendChoice){ spend->id, spend->any_cost ? points : 0 }, 1);
  return choices;
}

static MtRollRequest
with_choices (const Survey *survey, const GArray *choices)
{
  MtRollRequest roll = survey->roll;

  roll.spends = (const MtSpendChoice *) (void *) choices->data;
  roll.n_spends = choices->len;
  return roll;
}

static MtForecast *
forecast (const Survey *survey, const MtSpend *spend, int points)
{
  g_autoptr (GArray) choices = choose (survey, spend, points);
  const MtRollRequest roll = with_choices (survey, choices);
  g_autoptr (MtForecast) made = mt_forecast_new (survey->campaign, &roll, NULL);

  return made != NULL && made->worth != NULL ? g_steal_pointer (&made) : NULL;
}

static void
compare (const Survey *survey, MtOffer *offer)
{
  const MtSpend *spend = offer->spend;

  if (!survey->has_pool || spend->effect.kind == MT_EFFECT_NONE)
    return;

  offer->without = forecast (survey, spend, -1);
  offer->with = offer->without != NULL ? forecast (survey, spend, offer->cost) : NULL;
  if (offer->with == NULL)
    g_clear_pointer (&offer->without, mt_forecast_free);
  if (offer->with == NULL || !offer->with->goal.has_target)
    return;

  g_array_append_val (offer->chances, offer->without->success);
  if (!spend->any_cost)
    g_array_append_val (offer->chances, offer->with->success);

  for (int points = 1;
       spend->any_cost && points <= MIN (offer->most_points, MAX (offer->cost, MAX_POINTS_SHOWN));
       points++)
    {
      g_autoptr (MtForecast) further = forecast (survey, spend, points);

      if (further != NULL)
        g_array_append_val (offer->chances, further->success);
    }
}

static void
compare_open_roll (const Survey *survey, MtOffer *offer, const MtRoll *open)
{
  const gboolean succeeds = mt_roll_get_verdict (open) == MT_VERDICT_SUCCEEDED;
  MtChance chances[2] = { { succeeds ? 1 : 0, succeeds, succeeds } };

  offer->are_foes = offer->character != open->roller;
  if (mt_forecast_amendment (survey->campaign, offer->spend, &chances[1]))
    g_array_append_vals (offer->chances, chances, 2);
}

/* The gate of a toggle, as part of the roll that it would be paid with. */
static GError *
judge_toggle (const Survey *survey, MtOffer *offer, int points, gboolean overrule)
{
  g_autoptr (GArray) choices = choose (survey, offer->spend, points);
  MtRollRequest roll = with_choices (survey, choices);
  g_autoptr (MtRollPlan) plan = NULL;
  GError *refusal = NULL;

  if (!survey->has_pool)
    {
      roll.pool = "";
      roll.result = "0";
    }
  plan = mt_roll_preview (survey->campaign, &roll, overrule, &refusal);
  return refusal;
}

static GError *
judge (const Survey *survey, MtOffer *offer, int points, gboolean overrule)
{
  MtSpendRequest request;
  GError *refusal = NULL;

  if (offer->is_toggle)
    return judge_toggle (survey, offer, points, overrule);

  request = mt_offer_get_request (offer, survey->campaign, &survey->roll);
  if (offer->spend->any_cost)
    request.choice.points = points;
  mt_spend_check (survey->campaign, &request, overrule, &refusal);
  return refusal;
}

static gboolean
is_allowed_anyway (const Survey *survey, MtOffer *offer, int points)
{
  g_autoptr (GError) refusal = judge (survey, offer, points, TRUE);

  return refusal == NULL;
}

static gboolean
leaves_chance_die (const Survey *survey, const MtOffer *offer)
{
  g_autoptr (GArray) choices = choose (survey, offer->spend, offer->cost);
  const MtRollRequest roll = with_choices (survey, choices);
  g_autoptr (MtRollPlan) plan = mt_roll_preview (survey->campaign, &roll, TRUE, NULL);

  return plan != NULL && plan->chance;
}

static gboolean
is_allowed_on_new_roll (const Survey *survey, MtOffer *offer)
{
  g_autoptr (MtChange) trial = mt_change_new (survey->campaign, NULL);
  Survey afterwards = *survey;
  g_autoptr (GError) refusal = NULL;

  mt_command_start_new_roll (trial, offer->character);
  afterwards.campaign = trial->campaign;
  refusal = judge (&afterwards, offer, offer->cost, FALSE);
  return refusal == NULL;
}

static void
note_paid_spends (const Survey *survey, MtOffer *offer)
{
  g_autoptr (GArray) paid =
      mt_character_list_paid (mt_campaign_get_character (survey->campaign, offer->character));

  MT_EACH_IN_ARRAY (const MtRollUse, use, paid)
    offer->points_paid += use->spend == offer->spend->id ? use->points : 0;
  offer->offers_new_roll = offer->refusal == NULL
                               ? offer->points_paid > 0
                               : paid->len > 0 && is_allowed_on_new_roll (survey, offer);
}

static void
gate (const Survey *survey, MtOffer *offer)
{
  const MtSpend *spend = offer->spend;

  offer->most_points = 1;
  while (spend->any_cost && offer->most_points < MT_MAX_POINTS
         && is_allowed_anyway (survey, offer, offer->most_points + 1))
    offer->most_points++;
  if (spend->any_cost && !offer->is_on)
    offer->cost = MIN (offer->cost, offer->most_points);

  offer->refusal = judge (survey, offer, offer->cost, offer->is_on && survey->draft->overrule);
  note_paid_spends (survey, offer);
  if (offer->refusal == NULL)
    return;

  offer->can_overrule =
      mt_error_can_be_overruled (offer->refusal) && is_allowed_anyway (survey, offer, offer->cost);
  if (offer->refusal->code == MT_ERROR_LIMIT && spend->limit != NULL && !offer->offers_new_roll)
    offer->way_out = spend->limit->per;
}

static MtOffer *
add_offer (const Survey *survey, const MtCharacter *character, const MtSpend *spend,
           const MtFeature *feature)
{
  const char *label = feature != NULL ? mt_feature_get_label (feature) : spend->label;
  MtOffer *offer = g_new0 (MtOffer, 1);

  offer->character = character->id;
  offer->spend = spend;
  offer->feature = feature != NULL ? feature->id : 0;
  offer->cost = feature != NULL ? feature->cost : spend->cost;
  /* Translators: a character's name, and a spend of theirs. */
  offer->label = character != survey->selected
                     ? g_strdup_printf (_ ("%s: %s"), character->name, label)
                     : g_strdup (label);
  if (feature == NULL)
    offer->hint = g_strdup (spend->hint);
  else if (*feature->name == '\0')
    offer->hint = g_strdup (feature->takes_action ? _ ("Takes an action") : "");
  else
    offer->hint = feature->takes_action
                      ? g_strdup_printf (_ ("%s; takes an action"), feature->origin)
                      : g_strdup (feature->origin);
  offer->chances = g_array_new (FALSE, FALSE, sizeof (MtChance));
  g_ptr_array_add (character == survey->selected ? survey->outlook->offers
                                                 : survey->outlook->others_offers,
                   offer);
  return offer;
}

static void
offer_before_own_roll (const Survey *survey, const MtCharacter *character, const MtSpend *spend)
{
  const MtSpendChoice *choice = mt_roll_draft_find_spend (survey->draft, spend);
  MtOffer *offer = add_offer (survey, character, spend, NULL);

  offer->is_toggle = !survey->roll.real_dice;
  offer->is_on = choice != NULL;
  if (spend->any_cost)
    offer->cost = choice != NULL ? choice->points : survey->draft->points;

  if (survey->roll.roller != character->id || survey->outlook->is_notation)
    {
      offer->refusal =
          g_error_new_literal (MT_ERROR, MT_ERROR_TIMING,
                               survey->outlook->is_notation ? _ ("Not for dice notation.")
                                                            : _ ("Only for a roll of one’s own."));
      return;
    }
  gate (survey, offer);
  compare (survey, offer);
  offer->buys_no_dice = survey->has_pool && spend->effect.kind == MT_EFFECT_ADD_DICE
                        && leaves_chance_die (survey, offer);
}

static void
offer_before_opposing_roll (const Survey *survey, const MtCharacter *character,
                            const MtSpend *spend)
{
  const MtRollRequest *roll = &survey->roll;
  MtOffer *offer = add_offer (survey, character, spend, NULL);

  if (character->id == roll->opponent && !roll->contested)
    offer->trait = roll->opposing_trait;
  gate (survey, offer);
  offer->are_foes = TRUE;
  if (offer->trait != NULL)
    compare (survey, offer);
}

static void
offer_after_roll (const Survey *survey, const MtCharacter *character, const MtSpend *spend)
{
  const MtRoll *open = mt_campaign_get_open_roll (survey->campaign);
  MtOffer *offer = add_offer (survey, character, spend, NULL);

  gate (survey, offer);
  if (open != NULL && mt_roll_fits_spend (open, character, spend))
    compare_open_roll (survey, offer, open);
  else if (character->id == survey->roll.roller && spend->own_roll != NULL)
    compare (survey, offer);
}

static void
offer_spend (const Survey *survey, const MtCharacter *character, const MtSpend *spend)
{
  if (spend->when == MT_WHEN_BEFORE_OWN_ROLL)
    offer_before_own_roll (survey, character, spend);
  else if (spend->when == MT_WHEN_BEFORE_OPPOSING_ROLL)
    offer_before_opposing_roll (survey, character, spend);
  else if (spend->when == MT_WHEN_AFTER_ROLL)
    offer_after_roll (survey, character, spend);
  else if (spend->effect.kind != MT_EFFECT_USE_FEATURE || character->features->len == 0)
    gate (survey, add_offer (survey, character, spend, NULL));
  else
    MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
      gate (survey, add_offer (survey, character, spend, feature));
}

/* Offers what bears on @open, or without one on the roll to come. Most NPCs have no points, and
 * are then left out. */
static void
offer_to_other (const Survey *survey, int id, const MtRoll *open)
{
  const MtCharacter *character = mt_campaign_get_character (survey->campaign, id);

  if (character == NULL || character == survey->selected)
    return;

  MT_EACH (const MtSpend, spend, survey->campaign->game->spends)
    if ((open != NULL ? mt_roll_fits_spend (open, character, spend)
                      : spend->when == MT_WHEN_BEFORE_OPPOSING_ROLL)
        && (!character->npc
            || mt_points_get_available (survey->campaign, character, spend->pool) > 0))
      offer_spend (survey, character, spend);
}

static void
read_notation (MtOutlook *outlook, const char *text)
{
  g_autoptr (MtNotation) notation = mt_notation_parse (text, &outlook->fault, &outlook->error);

  if (notation == NULL)
    return;
  outlook->working = g_strdup (mt_notation_get_spelling (notation));
  outlook->forecast = mt_forecast_new_for_notation (notation);
}

static void
read_pool (Survey *survey)
{
  MtOutlook *outlook = survey->outlook;
  g_autoptr (MtRollPlan) plan = NULL;
  g_autoptr (MtRollPlan) bare = NULL;
  g_autoptr (GError) bare_error = NULL;
  MtRollRequest unspent = survey->roll;

  if (survey->roll.pool[strspn (survey->roll.pool, " ")] == '\0')
    return;

  plan =
      mt_roll_preview (survey->campaign, &survey->roll, survey->draft->overrule, &outlook->error);
  if (plan == NULL)
    return;
  outlook->working = mt_working_describe (plan->working->str, survey->campaign->game);
  outlook->summary = g_strdup (plan->summary);
  outlook->forecast = mt_forecast_new (survey->campaign, &survey->roll, NULL);

  /* What is wrong with the pool itself is told once, and not again beside each spend. */
  unspent.n_spends = 0;
  bare = mt_roll_preview (survey->campaign, &unspent, FALSE, &bare_error);
  survey->has_pool = bare_error == NULL;
}

MtOutlook *
mt_outlook_new (const MtCampaign *campaign, const MtCharacter *selected, const MtRollDraft *draft)
{
  MtOutlook *outlook = g_new0 (MtOutlook, 1);
  g_autoptr (MtCampaign) narrow = mt_roll_draft_narrow (draft, campaign, selected);
  Survey survey = { narrow, selected, draft, mt_roll_draft_get_request (draft, campaign, selected),
                    FALSE,  outlook };
  const MtRoll *open = mt_campaign_get_open_roll (campaign);

  outlook->offers = g_ptr_array_new_with_free_func (offer_free);
  outlook->others_offers = g_ptr_array_new_with_free_func (offer_free);
  outlook->is_notation = mt_roll_draft_is_notation (draft, campaign->game);
  if (outlook->is_notation)
    read_notation (outlook, draft->pool);
  else
    read_pool (&survey);

  if (open != NULL)
    {
      offer_to_other (&survey, open->roller, open);
      offer_to_other (&survey, open->opponent, open);
    }
  if (!draft->contested && !survey.roll.meets_no_trait && !outlook->is_notation)
    offer_to_other (&survey, draft->opponent, NULL);
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (selected != NULL)
      offer_spend (&survey, selected, spend);
  return outlook;
}

void
mt_outlook_free (MtOutlook *outlook)
{
  g_clear_error (&outlook->error);
  g_free (outlook->working);
  g_free (outlook->summary);
  g_clear_pointer (&outlook->forecast, mt_forecast_free);
  g_ptr_array_unref (outlook->offers);
  g_ptr_array_unref (outlook->others_offers);
  g_free (outlook);
}
