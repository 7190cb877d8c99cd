#include "workspace/window/mt-roll-preview.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-points.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-rolling.h"
#include "game/effects/mt-effects.h"
#include "roll/mt-contest.h"
#include "roll/mt-working.h"
#include "workspace/views/mt-way-out.h"

/* Each takes a line beside the button. */
#define MAX_POINTS_SHOWN 10

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *selected;
  const MtRollDraft *draft;
  MtRollRequest roll;
  gboolean has_pool; /* the game can read it */
  MtRollPreview *preview;
  const MtStandardRoll *standard; /* that the pool names, and that takes no spends; or NULL */
} Context;

static void
option_free (gpointer data)
{
  MtSpendOption *option = data;

  g_free (option->label);
  g_free (option->hint);
  g_clear_error (&option->refusal);
  g_array_unref (option->chances);
  g_clear_pointer (&option->without, mt_forecast_free);
  g_clear_pointer (&option->with, mt_forecast_free);
  g_free (option);
}

static gboolean
can_be_planned (const MtCampaign *campaign, const MtRollRequest *roll)
{
  g_autoptr (MtRollPlan) plan = mt_roll_plan_try (campaign, roll, FALSE, NULL);

  return plan != NULL;
}

MtSpendRequest
mt_spend_option_get_request (const MtSpendOption *option, const MtCampaign *campaign,
                             const MtRollDraft *draft, const MtRollRequest *roll)
{
  return (MtSpendRequest){
    .character = option->character,
    .choice = { option->spend->id, option->spend->any_cost ? option->cost : 0 },
    .feature = option->feature,
    .trait = option->trait,
    .dice = option->takes_picked_dice ? draft->picked_dice : NULL,
    .joins_paid = TRUE,
    .options = option->trait != NULL ? roll->options : NULL,
    .roll = option->spend->when == MT_WHEN_BEFORE_OWN_ROLL && option->character == roll->roller
                    && can_be_planned (campaign, roll)
                ? roll
                : NULL,
  };
}

/* The draft's spends without @spend, and then with it for @points unless that is negative. */
static GArray *
choose (const Context *context, const MtSpend *spend, int points)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));

  MT_EACH_IN_ARRAY (const MtSpendChoice, choice, context->draft->spends)
    if (choice->id != spend->id)
      g_array_append_vals (choices, choice, 1);
  if (points >= 0)
    g_array_append_vals (choices, &(MtSpendChoice){ spend->id, spend->any_cost ? points : 0 }, 1);
  return choices;
}

static MtRollRequest
with_choices (const Context *context, const GArray *choices)
{
  MtRollRequest roll = context->roll;

  roll.spends = (const MtSpendChoice *) (void *) choices->data;
  roll.n_spends = choices->len;
  return roll;
}

static MtForecast *
forecast (const Context *context, const MtSpend *spend, int points)
{
  g_autoptr (GArray) choices = choose (context, spend, points);
  const MtRollRequest roll = with_choices (context, choices);
  g_autoptr (MtForecast) made = mt_forecast_new (context->campaign, &roll, NULL);

  return made != NULL && made->worth != NULL ? g_steal_pointer (&made) : NULL;
}

static void
compare (const Context *context, MtSpendOption *option)
{
  const MtSpend *spend = option->spend;

  if (!context->has_pool || context->standard != NULL || spend->effect.type == &mt_effect_none)
    return;

  option->without = forecast (context, spend, -1);
  option->with = option->without != NULL ? forecast (context, spend, option->cost) : NULL;
  if (option->with == NULL)
    g_clear_pointer (&option->without, mt_forecast_free);
  if (option->with == NULL || !option->with->goal.has_target)
    return;

  g_array_append_val (option->chances, option->without->success);
  if (!spend->any_cost)
    g_array_append_val (option->chances, option->with->success);

  for (int points = 1;
       spend->any_cost && points <= MIN (option->most_points, MAX (option->cost, MAX_POINTS_SHOWN));
       points++)
    {
      g_autoptr (MtForecast) further = forecast (context, spend, points);

      if (further == NULL)
        break;
      g_array_append_val (option->chances, further->success);
    }
}

/* The gate of a toggle, as part of the roll that it would be paid with. */
static GError *
judge_toggle (const Context *context, MtSpendOption *option, int points, gboolean overrule)
{
  g_autoptr (GArray) choices = choose (context, option->spend, points);
  MtRollRequest roll = with_choices (context, choices);
  g_autoptr (MtRollPlan) plan = NULL;
  GError *refusal = NULL;

  if (!context->has_pool)
    {
      roll.pool = "";
      roll.result = "0";
      roll.saved_roll = 0;
    }
  plan = mt_roll_plan_try (context->campaign, &roll, overrule, &refusal);
  return refusal;
}

static GError *
judge (const Context *context, MtSpendOption *option, int points, gboolean overrule)
{
  MtSpendRequest request;
  GError *refusal = NULL;

  if (option->is_toggle)
    return judge_toggle (context, option, points, overrule);

  request = mt_spend_option_get_request (option, context->campaign, context->draft, &context->roll);
  if (option->spend->any_cost)
    request.choice.points = points;
  mt_spend_check (context->campaign, &request, overrule, &refusal);
  return refusal;
}

static gboolean
is_allowed_anyway (const Context *context, MtSpendOption *option, int points)
{
  g_autoptr (GError) refusal = judge (context, option, points, TRUE);

  return refusal == NULL;
}

static gboolean
leaves_chance_die (const Context *context, const MtSpendOption *option)
{
  g_autoptr (GArray) choices = choose (context, option->spend, option->cost);
  const MtRollRequest roll = with_choices (context, choices);
  g_autoptr (MtRollPlan) plan = mt_roll_plan_try (context->campaign, &roll, TRUE, NULL);

  return plan != NULL && plan->chance;
}

static gboolean
is_allowed_on_new_roll (const Context *context, MtSpendOption *option)
{
  g_autoptr (MtChange) trial = mt_change_new (context->campaign, NULL);
  Context afterwards = *context;
  g_autoptr (GError) refusal = NULL;

  mt_command_start_new_roll (trial, option->character);
  afterwards.campaign = trial->campaign;
  refusal = judge (&afterwards, option, option->cost, FALSE);
  return refusal == NULL;
}

static void
note_paid_spends (const Context *context, MtSpendOption *option)
{
  g_autoptr (GArray) paid =
      mt_character_list_paid (mt_campaign_get_character (context->campaign, option->character));

  MT_EACH_IN_ARRAY (const MtRollUse, use, paid)
    option->points_paid += use->spend == option->spend->id ? use->points : 0;
  option->offers_new_roll = option->refusal == NULL
                                ? option->points_paid > 0
                                : paid->len > 0 && is_allowed_on_new_roll (context, option);
}

static void
gate (const Context *context, MtSpendOption *option)
{
  const MtSpend *spend = option->spend;

  option->most_points = 1;
  while (spend->any_cost && option->most_points < MT_MAX_POINTS
         && is_allowed_anyway (context, option, option->most_points + 1))
    option->most_points++;
  if (spend->any_cost && !option->is_on)
    option->cost = MIN (option->cost, option->most_points);

  option->refusal =
      judge (context, option, option->cost, option->is_on && context->draft->overrule);
  note_paid_spends (context, option);
  if (option->refusal == NULL)
    return;

  option->can_overrule = mt_error_can_be_overruled (option->refusal)
                         && is_allowed_anyway (context, option, option->cost);
  if (!option->offers_new_roll)
    option->way_out = mt_way_out_find (option->refusal, spend->limit);
}

static MtSpendOption *
add_option (const Context *context, const MtCharacter *character, const MtSpend *spend,
            const MtFeature *feature)
{
  const char *label = feature != NULL ? mt_feature_get_label (feature) : spend->label;
  MtSpendOption *option = g_new0 (MtSpendOption, 1);

  option->character = character->id;
  option->spend = spend;
  option->feature = feature != NULL ? feature->id : 0;
  option->cost = feature != NULL ? feature->cost : spend->cost;
  /* Translators: a character's name, and a spend of theirs. */
  option->label = character != context->selected
                      ? g_strdup_printf (_ ("%s: %s"), character->name, label)
                      : g_strdup (label);
  if (feature == NULL)
    option->hint = g_strdup (spend->hint);
  else if (*feature->name == '\0')
    option->hint = g_strdup (feature->takes_action ? _ ("Takes an action") : "");
  else
    option->hint = feature->takes_action
                       ? g_strdup_printf (_ ("%s; takes an action"), feature->origin)
                       : g_strdup (feature->origin);
  if (spend->pool->heavy_mark != NULL
      && option->cost > mt_points_get (context->campaign, character, spend->pool).current)
    option->heavy_mark = spend->pool->heavy_mark->label;
  option->chances = g_array_new (FALSE, FALSE, sizeof (MtChance));
  g_ptr_array_add (character == context->selected ? context->preview->options
                                                  : context->preview->others_options,
                   option);
  return option;
}

static void
offer_before_own_roll (const Context *context, const MtCharacter *character, const MtSpend *spend)
{
  const MtSpendChoice *choice = mt_roll_draft_find_spend (context->draft, spend);
  MtSpendOption *option = add_option (context, character, spend, NULL);

  option->is_toggle = !context->roll.real_dice;
  option->is_on = choice != NULL;
  if (spend->any_cost)
    option->cost = choice != NULL ? choice->points : context->draft->points;

  if (context->roll.roller != character->id || context->preview->is_notation)
    {
      option->refusal =
          g_error_new_literal (MT_ERROR, MT_ERROR_TIMING,
                               context->preview->is_notation ? _ ("Not for dice notation.")
                                                             : _ ("Only for a roll of one’s own."));
      return;
    }
  gate (context, option);
  compare (context, option);
  option->buys_no_dice = context->has_pool && spend->effect.type == &mt_effect_add_dice
                         && leaves_chance_die (context, option);
}

static void
offer_before_opposing_roll (const Context *context, const MtCharacter *character,
                            const MtSpend *spend)
{
  const MtRollRequest *roll = &context->roll;
  MtSpendOption *option = add_option (context, character, spend, NULL);

  if (character->id == roll->opponent && !roll->contested)
    option->trait = roll->opposing_trait;
  gate (context, option);
  option->are_foes = TRUE;
  if (option->trait != NULL)
    compare (context, option);
}

/* Says which dice the button would reroll, and beside the player's own choice what the best gives.
 */
static char *
describe_choice (const MtRollAmendment *reroll, const GArray *picked)
{
  g_autofree char *percent = NULL;
  MtChance best;

  if (picked == NULL)
    return g_strdup (_ ("Marked dice, or click others"));
  if (!mt_roll_amendment_get_success (reroll, NULL, &best))
    return g_strdup (_ ("The dice that you picked"));
  percent = mt_chance_format (best);
  /* Translators: %s is a chance, such as “50%”. */
  return g_strdup_printf (_ ("Your pick; the best gives %s"), percent);
}

static gboolean
is_ahead (const MtRoll *roll)
{
  return roll->contest == MT_CONTEST_ANSWERED ? mt_contest_get_winner (roll) == roll->roller
                                              : mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED;
}

static gboolean
has_advice (const MtRollAmendment *reroll)
{
  g_autoptr (GArray) advised = mt_roll_amendment_advise (reroll);

  return mt_roll_amendment_is_worthwhile (reroll, advised);
}

static void
offer_for_open_roll (const Context *context, MtSpendOption *option, const MtRoll *open)
{
  g_autoptr (MtRollAmendment) amendment =
      mt_roll_amendment_new (open, option->spend, context->campaign->game);
  const gboolean has_choice =
      mt_roll_amendment_has_choice (amendment) && mt_roll_get_pending (open) == NULL;
  const GArray *picked =
      has_choice && context->draft->picked_dice->len > 0 ? context->draft->picked_dice : NULL;
  const gboolean succeeds = is_ahead (open);
  MtChance chances[2] = { { succeeds ? 1 : 0, succeeds, succeeds } };

  option->takes_picked_dice = picked != NULL;
  option->are_foes = option->character != open->roller;
  gate (context, option);
  if (option->refusal != NULL && picked != NULL)
    return;
  /* No dice are marked, so the button has none to take. */
  if (has_choice && picked == NULL && !has_advice (amendment))
    {
      option->can_overrule = FALSE;
      if (option->refusal == NULL)
        g_set_error_literal (&option->refusal, MT_ERROR, MT_ERROR_TIMING,
                             _ ("No reroll is advised. You can still click dice."));
      return;
    }
  if (has_choice)
    {
      g_free (option->hint);
      option->hint = describe_choice (amendment, picked);
    }
  if (mt_roll_amendment_get_success (amendment, picked, &chances[1]))
    g_array_append_vals (option->chances, chances, 2);
}

static void
offer_after_roll (const Context *context, const MtCharacter *character, const MtSpend *spend)
{
  const MtRoll *open = mt_campaign_get_open_roll (context->campaign);
  MtSpendOption *option = add_option (context, character, spend, NULL);

  if (open != NULL && mt_roll_fits_spend (open, context->campaign->game, character, spend))
    {
      offer_for_open_roll (context, option, open);
      return;
    }
  gate (context, option);
  /* With real dice the spend is for the roll that is shown. */
  if (option->refusal == NULL && context->standard != NULL && !spend->works_alone
      && character->id == context->roll.roller)
    g_set_error (&option->refusal, MT_ERROR, MT_ERROR_NOT_APPLICABLE,
                 _ ("Nothing can be spent on “%s”."), context->standard->label);
  if (character->id == context->roll.roller && spend->own_roll != NULL)
    compare (context, option);
}

static void
offer_spend (const Context *context, const MtCharacter *character, const MtSpend *spend)
{
  if (spend->when == MT_WHEN_BEFORE_OWN_ROLL)
    offer_before_own_roll (context, character, spend);
  else if (spend->when == MT_WHEN_BEFORE_OPPOSING_ROLL)
    offer_before_opposing_roll (context, character, spend);
  else if (spend->when == MT_WHEN_AFTER_ROLL)
    offer_after_roll (context, character, spend);
  else if (spend->effect.type != &mt_effect_use_feature || character->features->len == 0)
    gate (context, add_option (context, character, spend, NULL));
  else
    MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
      gate (context, add_option (context, character, spend, feature));
}

/* Adds the spend options that apply to @open, or without it to the roll to come. Most NPCs have no
 * points, and are then left out. */
static void
offer_to_other (const Context *context, int id, const MtRoll *open)
{
  const MtCharacter *character = mt_campaign_get_character (context->campaign, id);

  if (character == NULL || character == context->selected)
    return;

  MT_EACH (const MtSpend, spend, context->campaign->game->spends)
    if ((open != NULL ? mt_roll_fits_spend (open, context->campaign->game, character, spend)
                      : spend->when == MT_WHEN_BEFORE_OPPOSING_ROLL)
        && (!character->npc
            || mt_points_get_available (context->campaign, character, spend->pool) > 0))
      offer_spend (context, character, spend);
}

static void
read_notation (MtRollPreview *preview, const char *text)
{
  g_autoptr (MtNotation) notation = mt_notation_parse (text, &preview->fault, &preview->error);

  if (notation == NULL)
    return;
  preview->working = g_strdup (mt_notation_get_text (notation));
  preview->forecast = mt_forecast_new_for_notation (notation);
}

static void
read_pool (Context *context)
{
  MtRollPreview *preview = context->preview;
  g_autoptr (MtRollPlan) plan = NULL;
  g_autoptr (MtRollPlan) bare = NULL;
  g_autoptr (GError) bare_error = NULL;
  MtRollRequest unspent = context->roll;

  if (context->roll.pool[strspn (context->roll.pool, " ")] == '\0')
    return;

  plan = mt_roll_plan_try (context->campaign, &context->roll, context->draft->overrule,
                           &preview->error);
  if (plan == NULL)
    return;
  preview->working = mt_working_describe (plan->working->str, context->campaign->game);
  context->standard = plan->standard;
  preview->summary = g_strdup (plan->summary);
  preview->forecast = mt_forecast_new (context->campaign, &context->roll, NULL);

  /* What is wrong with the pool itself is told once, and not again beside each spend. */
  unspent.n_spends = 0;
  bare = mt_roll_plan_try (context->campaign, &unspent, FALSE, &bare_error);
  context->has_pool = bare_error == NULL;
}

/* Rolls earn an NPC nothing, so in a pool that starts empty it has only what it is given. */
static gboolean
is_out_of_reach (const MtCampaign *campaign, const MtCharacter *character, const MtSpend *spend)
{
  return character->npc && spend->pool->starts_empty && character->features->len == 0
         && mt_points_get_available (campaign, character, spend->pool) == 0;
}

MtRollPreview *
mt_roll_preview_new (const MtCampaign *campaign, const MtCharacter *selected,
                     const MtRollDraft *draft)
{
  MtRollPreview *preview = g_new0 (MtRollPreview, 1);
  g_autoptr (MtCampaign) narrow = mt_roll_draft_narrow (draft, campaign, selected);
  Context context = { narrow, selected,
                      draft,  mt_roll_draft_get_request (draft, campaign, selected),
                      FALSE,  preview };
  const MtRoll *open = mt_campaign_get_open_roll (campaign);

  /* The rows of a group have their own spends. */
  const gboolean is_group = mt_roll_group_exists (campaign) && mt_campaign_has_open_roll (campaign);

  preview->options = g_ptr_array_new_with_free_func (option_free);
  preview->others_options = g_ptr_array_new_with_free_func (option_free);
  preview->is_notation = mt_roll_draft_is_notation (draft, campaign->game);
  if (preview->is_notation)
    read_notation (preview, draft->pool);
  else
    read_pool (&context);

  if (open != NULL && !is_group)
    {
      offer_to_other (&context, open->roller, open);
      offer_to_other (&context, open->opponent, open);
    }
  if (!draft->contested && !context.roll.meets_no_trait && !preview->is_notation)
    offer_to_other (&context, draft->opponent, NULL);
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (selected != NULL && !(is_group && spend->when == MT_WHEN_AFTER_ROLL)
        && !is_out_of_reach (campaign, selected, spend))
      offer_spend (&context, selected, spend);
  return preview;
}

void
mt_roll_preview_free (MtRollPreview *preview)
{
  g_clear_error (&preview->error);
  g_free (preview->working);
  g_free (preview->summary);
  g_clear_pointer (&preview->forecast, mt_forecast_free);
  g_ptr_array_unref (preview->options);
  g_ptr_array_unref (preview->others_options);
  g_free (preview);
}
