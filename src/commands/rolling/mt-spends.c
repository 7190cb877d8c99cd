#include "commands/rolling/mt-spends.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-free-form-rolls.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/time/mt-initiative.h"
#include "game/effects/mt-effects.h"
#include "roll/mt-opposition.h"
#include "roll/mt-roll-amendment.h"
#include "roll/mt-standard-roll.h"

/* A spend on its way through the gates. */
typedef struct
{
  MtChange *change;
  MtCharacter *character;
  const MtSpend *spend;
  int cost;
  gboolean real_dice;
  const char *note;
  const char *faces;  /* until some dice take them */
  const GArray *dice; /* that are chosen, until a reroll takes them */
} Spending;

static gboolean
begin (Spending *spending, MtChange *change, int id, const MtSpendChoice *choice)
{
  const MtSpend *spend = mt_spend_look_up (change, choice);

  *spending = (Spending){ change, mt_change_edit (change, id), spend };
  if (spend == NULL || spending->character == NULL)
    return FALSE;
  spending->cost = MAX (choice->points, spend->cost);
  return TRUE;
}

/* Checks the limit and the points, and pays. @roll is the roll that the spend is for, or NULL. */
static MtEvent *
pay (const Spending *spending, MtRoll *roll)
{
  MtChange *change = spending->change;
  const MtCampaign *campaign = change->campaign;
  const MtSpend *spend = spending->spend;
  MtCharacter *character = spending->character;
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);
  const MtPoints was = mt_points_get (campaign, character, spend->pool);
  const int available = mt_points_get_available (campaign, character, spend->pool);
  MtEventKind kind = was.overflow ? MT_EVENT_SPENT_OVERFLOW : MT_EVENT_SPENT;
  MtEvent *event = NULL;

  if (mt_limit_is_used_up (spend->limit, campaign->game, character, roll))
    mt_refuse_unless_overruled (change, character, MT_ERROR_LIMIT,
                                MT_BECAUSE_OF_LIMIT (spend->limit));
  if (spend->check != NULL)
    mt_standard_roll_check (spend->check, 0, change, character);
  if (spending->cost > available && available == 0)
    /* Translators: %s is a pool of points, such as “Willpower”. */
    mt_change_fail (change, MT_ERROR_POINTS, _ ("No %s left."), was.label);
  else if (spending->cost > available)
    /* Translators: as in “Needs 3 Willpower; has 2.” */
    mt_change_fail (change, MT_ERROR_POINTS, _ ("Needs %d %s; has %d."), spending->cost, was.label,
                    available);

  mt_points_pay (campaign, character, spend->pool, spending->cost);
  mt_limit_use (spend->limit, character, 1);
  character->spent_this_turn += spending->cost;
  if (spend->when == MT_WHEN_BEFORE_OWN_ROLL)
    mt_refund_note_payment (campaign, character, earlier, spend);
  if (roll != NULL)
    g_array_append_vals (roll->uses, &(MtRollUse){ character->id, spend->id, spending->cost }, 1);

  if (spending->cost == 0)
    kind = MT_EVENT_SPENT_NOTHING;
  event = mt_points_record (change, kind, character, spend->pool, was.current);
  mt_event_add (event, MT_TEXT ("spend", spend->id));
  mt_event_add (event, MT_NUMBER ("cost", spending->cost));
  mt_event_add (event, MT_TEXT ("note", mt_text_is_empty (spending->note) ? NULL : spending->note));
  mt_points_record_heavy_marks (change, character, spend->pool, was.heavy_marks);
  return event;
}

static void
use_feature (Spending *spending, int id)
{
  const MtFeatureWords *words = &spending->change->campaign->game->features;
  const GArray *features = spending->character->features;
  const MtFeature *feature = id == 0 && features->len == 1
                                 ? &g_array_index (features, MtFeature, 0)
                                 : mt_character_find_feature (spending->character, id);

  if (features->len == 0)
    mt_change_fail (spending->change, MT_ERROR_NOT_APPLICABLE, "%s", words->missing);
  else if (feature == NULL)
    mt_change_fail (spending->change, MT_ERROR_INPUT, _ ("“%s” needs to know which feature."),
                    spending->spend->id);
  else
    {
      spending->cost = feature->cost;
      mt_event_add (pay (spending, NULL), MT_TEXT ("feature", mt_feature_get_label (feature)));
    }
}

static void
spend_any_time (Spending *spending, const MtSpendRequest *request)
{
  if (spending->spend->effect.type == &mt_effect_use_feature)
    use_feature (spending, request->feature);
  else
    pay (spending, NULL);
  if (spending->spend->effect.type == &mt_effect_ignore_wounds)
    mt_int_map_set (spending->character->stances, spending->spend->id, 1);
}

/* With @adds_up, further points for a spend of any cost do not conflict with those already paid. */
static void
refuse_rivals (const Spending *spending, const MtRoll *roll, gboolean adds_up)
{
  const MtSpend *spend = spending->spend;

  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *other = mt_named_find (spending->change->campaign->game->spends, use->spend);

      if (spend->exclusive != NULL && other != NULL && other->exclusive == spend->exclusive
          && !(adds_up && other == spend && spend->any_cost))
        mt_refuse_unless_overruled (spending->change, spending->character, MT_ERROR_CONFLICT,
                                    MT_BECAUSE_OF_RIVAL (other));
    }
}

static gboolean
joins_paid_spends (const Spending *spending, const MtSpendRequest *request)
{
  g_autoptr (GArray) paid = mt_character_list_paid (spending->character);

  return request->joins_paid && paid->len > 0;
}

static void
keep_ready (const Spending *spending)
{
  MT_EACH_IN_ARRAY (MtPaidSpend, paid_spend, spending->character->paid_spends)
    if (paid_spend->spend == spending->spend->id && spending->spend->any_cost)
      {
        paid_spend->points = MIN (paid_spend->points + spending->cost, MT_MAX_POINTS);
        return;
      }
  g_array_append_vals (spending->character->paid_spends,
                       &(MtPaidSpend){ spending->spend->id, spending->cost }, 1);
}

static void
spend_before_own_roll (Spending *spending, const MtSpendRequest *request)
{
  MtChange *change = spending->change;
  const gboolean joins = joins_paid_spends (spending, request);
  g_autoptr (MtRoll) roll = mt_roll_new ();
  g_autoptr (MtRollPlan) plan = NULL;

  if (!spending->real_dice)
    mt_change_fail (change, MT_ERROR_TIMING,
                    _ ("%s is paid as part of a roll, before the dice fall."),
                    spending->spend->label);

  mt_start_roll (change, request->character, joins);
  if (request->roll != NULL && request->roll->extended_action != 0)
    mt_extended_action_start_stage (change, request->character, request->roll->extended_action,
                                    joins);
  g_array_unref (roll->uses);
  roll->uses = mt_character_list_paid (spending->character);
  refuse_rivals (spending, roll, TRUE);
  pay (spending, roll);
  keep_ready (spending);

  plan = request->roll != NULL ? mt_roll_plan_new (change, request->roll, roll->uses) : NULL;
  if (plan != NULL && plan->chance)
    mt_refund_consider (change, spending->character);
}

static void
spend_before_opposing_roll (Spending *spending, const MtSpendRequest *request)
{
  MtChange *change = spending->change;
  const MtGame *game = change->campaign->game;
  const MtSpend *spend = spending->spend;
  g_autoptr (GPtrArray) options = mt_roll_options_look_up (change, request->options);
  g_autofree char *known = g_strjoinv (", ", (char **) spend->effect.traits);
  const MtTrait *trait = request->trait != NULL
                             ? mt_change_look_up_trait (change, spending->character, request->trait)
                             : NULL;
  const MtRollOption *bypass = NULL;

  if (request->trait == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” needs a trait: %s."), spend->id, known);
  if (trait == NULL || options == NULL)
    return;

  bypass = mt_opposition_find_bypass (game, trait, options);
  if (!mt_text_list_has (spend->effect.traits, trait->id))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("%s cannot raise %s."), spend->label,
                    trait->label);
  else if (bypass != NULL)
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("%s does not apply: %s."), trait->label,
                    bypass->label);

  if (spending->real_dice)
    mt_start_roll (change, request->character, joins_paid_spends (spending, request));
  mt_trait_add_to_event (trait, game, pay (spending, NULL));
  g_array_append_vals (spending->character->paid_spends,
                       &(MtPaidSpend){ spend->id, spending->cost, trait->id }, 1);
}

static int
compare_places (gconstpointer one, gconstpointer other)
{
  return (int) *(const guint *) one - (int) *(const guint *) other;
}

static void
check_chosen_dice (const Spending *spending, const MtRollAmendment *amendment, const GArray *chosen)
{
  g_autoptr (GArray) allowed = mt_roll_amendment_list_dice (amendment);
  const int most = amendment->amendment.most_chosen;
  const guint *places = (const guint *) (void *) chosen->data;

  for (guint i = 0; i < chosen->len; i++)
    {
      if (places[i] >= amendment->roll->throw->dice->len)
        mt_change_fail (spending->change, MT_ERROR_INPUT, _ ("The roll has no die %u."),
                        places[i] + 1);
      else if (i > 0 && places[i] == places[i - 1])
        mt_change_fail (spending->change, MT_ERROR_INPUT, _ ("Die %u is chosen twice."),
                        places[i] + 1);
      else if (!mt_places_have (allowed, places[i]))
        mt_change_fail (spending->change, MT_ERROR_NOT_APPLICABLE, _ ("Die %u cannot be rerolled."),
                        places[i] + 1);
    }
  if (chosen->len == 0 || chosen->len > (guint) most)
    mt_change_fail (spending->change, MT_ERROR_NOT_APPLICABLE,
                    ngettext ("Choose %d die.", "Choose from 1 to %d dice.", most), most);
}

/* The places of the dice that a reroll of some takes, in order. */
static GArray *
choose_dice (Spending *spending, const MtRollAmendment *amendment)
{
  GArray *chosen = NULL;

  if (spending->dice == NULL || !mt_roll_amendment_has_choice (amendment))
    return mt_roll_amendment_advise (amendment);
  chosen = g_array_copy ((GArray *) g_steal_pointer (&spending->dice));
  g_array_sort (chosen, compare_places);
  check_chosen_dice (spending, amendment, chosen);
  return chosen;
}

static void
change_open_roll (Spending *spending)
{
  MtChange *change = spending->change;
  MtRoll *roll = mt_change_edit_roll (change);
  const guint first_die = roll->throw->dice->len;
  g_autoptr (MtRollAmendment) amendment =
      mt_roll_amendment_new (roll, spending->spend, change->campaign->game);
  const gboolean lacks_faces =
      (spending->real_dice && spending->faces == NULL) || !mt_roll_has_faces (roll);
  const gboolean waits = (lacks_faces && mt_roll_amendment_throws_dice (amendment))
                         || roll->worth_unknown || mt_roll_get_pending (roll) != NULL;
  g_autoptr (GArray) chosen = amendment->amendment.kind == MT_AMENDMENT_REROLL_SOME
                                  ? choose_dice (spending, amendment)
                                  : NULL;
  g_autoptr (MtDiceSource) source = NULL;
  MtTurns turns = { 0 };

  pay (spending, roll);
  if (change->error != NULL)
    return;
  if (chosen != NULL)
    mt_amendment_pick_up (roll->throw, chosen);
  roll->told = MT_VERDICT_UNKNOWN;
  g_array_index (roll->uses, MtRollUse, roll->uses->len - 1).pending = waits;
  if (waits)
    return;

  source = mt_change_open_dice (change, g_steal_pointer (&spending->faces));
  mt_amend_roll (change, spending->spend, spending->character->id, source, &turns);
  if (!mt_change_close_dice (change, source))
    return;
  mt_turns_add_to_event (&turns, change->campaign, roll,
                         mt_roll_record (change, MT_EVENT_ROLL_CHANGED, roll, first_die));
  mt_settle_roll_if_final (change);
}

/* In a group, makes the roll that the spend is for the latest. Without a name that is the only roll
 * which it could change, or else the spender's own. */
static gboolean
choose_row (const Spending *spending, int row_of)
{
  MtChange *change = spending->change;
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (change->campaign);
  const MtRoll *latest = change->campaign->roll;
  int fitting = 0;
  int row = 0;

  MT_EACH (const MtRoll, roll, rolls)
    if (roll->open && (row_of == MT_NOBODY || roll->roller == row_of)
        && mt_roll_fits_spend (roll, change->campaign->game, spending->character, spending->spend))
      {
        fitting++;
        row = roll->row;
      }
  if (fitting > 1)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("Several rolls are open: say whose %s is for."),
                           spending->spend->label);
  if (row > 0 && row != latest->row && latest->open && mt_roll_get_pending (latest) != NULL)
    return mt_change_fail (change, MT_ERROR_TIMING, _ ("Another roll is waiting for its dice."));
  if (row > 0)
    mt_turn_to_row (change, row);
  else if (row_of != MT_NOBODY && (rolls->len > 0 || latest == NULL || latest->roller != row_of))
    return mt_change_fail (change, MT_ERROR_TIMING, _ ("Needs an open roll."));
  return TRUE;
}

static void
change_initiative (Spending *spending)
{
  MtChange *change = spending->change;
  const int id = spending->character->id;
  g_autoptr (MtRoll) roll = mt_initiative_get_open_roll (change->campaign, id, spending->spend);

  if (roll == NULL)
    {
      mt_change_fail (change, MT_ERROR_TIMING, _ ("%s cannot change this initiative any more."),
                      spending->spend->label);
      return;
    }
  pay (spending, roll);
  if (change->error == NULL)
    mt_initiative_amend (change, id, spending->spend, g_steal_pointer (&spending->faces));
}

static gboolean
is_for_initiative (const Spending *spending, const MtSpendRequest *request, gboolean has_roll)
{
  g_autoptr (MtRoll) roll = NULL;

  if (request->initiative != MT_INITIATIVE_IF_NO_ROLL || has_roll || spending->real_dice)
    return request->initiative == MT_INITIATIVE_ALWAYS;
  roll =
      mt_initiative_get_open_roll (spending->change->campaign, request->character, spending->spend);
  return roll != NULL;
}

static void
spend_after_roll (Spending *spending, const MtSpendRequest *request)
{
  MtChange *change = spending->change;
  const MtSpend *spend = spending->spend;
  const MtRoll *open = NULL;
  gboolean fits = FALSE;

  if (request->initiative != MT_INITIATIVE_ALWAYS && !choose_row (spending, request->row_of))
    return;
  open = mt_campaign_get_open_roll (change->campaign);
  fits =
      open != NULL && mt_roll_fits_spend (open, change->campaign->game, spending->character, spend);
  if (is_for_initiative (spending, request, fits))
    {
      change_initiative (spending);
      return;
    }

  /* A spend for real dice does not change a roll that Mettle threw. */
  if (fits && (open->at_table || !request->real_dice))
    {
      spending->real_dice &= open->at_table;
      change_open_roll (spending);
      return;
    }

  if (spending->real_dice)
    mt_start_roll (change, request->character, joins_paid_spends (spending, request));
  else if (!spend->works_alone)
    mt_change_fail (spending->change, MT_ERROR_TIMING, "%s",
                    spend->timing_reason != NULL ? spend->timing_reason
                                                 : _ ("Needs an open roll."));
  pay (spending, NULL);

  if (change->error == NULL && spend->effect.sides > 0
      && (!spending->real_dice || spending->faces != NULL))
    {
      const MtAmendment added =
          spend->effect.type->amend (&spend->effect, spend->effect.count, NULL);

      mt_roll_free_form (change, request->character, &added.group,
                         g_steal_pointer (&spending->faces));
    }
}

/* A word that the game lacks is bad input, even where the spend has no use for it. */
static gboolean
knows_words (const Spending *spending, const MtSpendRequest *request)
{
  g_autoptr (GPtrArray) options = mt_roll_options_look_up (spending->change, request->options);

  return options != NULL
         && (request->trait == NULL
             || mt_change_look_up_trait (spending->change, spending->character, request->trait)
                    != NULL);
}

gboolean
mt_command_spend (MtChange *change, const MtSpendRequest *request)
{
  static void (*const moments[]) (Spending *, const MtSpendRequest *) = {
    [MT_WHEN_ANY_TIME] = spend_any_time,
    [MT_WHEN_BEFORE_OWN_ROLL] = spend_before_own_roll,
    [MT_WHEN_BEFORE_OPPOSING_ROLL] = spend_before_opposing_roll,
    [MT_WHEN_AFTER_ROLL] = spend_after_roll,
  };
  g_autofree char *note = mt_change_clean_line (change, request->note, MT_MAX_LINE_LENGTH);
  Spending spending;

  if (note == NULL || !begin (&spending, change, request->character, &request->choice)
      || !knows_words (&spending, request))
    return FALSE;

  spending.real_dice =
      request->real_dice || mt_campaign_get_option (change->campaign, MT_CAMPAIGN_OPTION_REAL_DICE);
  spending.note = note;
  spending.faces = request->faces;
  spending.dice = request->dice;
  moments[spending.spend->when](&spending, request);

  if (change->error == NULL && spending.faces != NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("%s throws no dice here that could show “%s”."),
                    spending.spend->label, spending.faces);
  if (change->error == NULL && spending.dice != NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("%s has no dice to choose among here."),
                    spending.spend->label);
  return change->error == NULL;
}

void
mt_spend_on_new_roll (MtChange *change, const MtRollRequest *request, const MtSpendChoice *choice,
                      MtRoll *roll)
{
  const int id = request->roller;
  Spending spending;
  const MtSpend *spend = NULL;

  if (!begin (&spending, change, id, choice))
    return;

  spend = spending.spend;
  if (spend->when == MT_WHEN_ANY_TIME)
    {
      spend_any_time (&spending, &(MtSpendRequest){ .character = id });
      return;
    }
  if (spend->when != MT_WHEN_BEFORE_OWN_ROLL)
    {
      mt_change_fail (change, MT_ERROR_TIMING, _ ("%s cannot be paid as part of one’s own roll."),
                      spend->label);
      return;
    }

  refuse_rivals (&spending, roll, request->takes_paid);
  pay (&spending, roll);
}

static int
find_cheapest_feature (const MtCharacter *character)
{
  const MtFeature *cheapest = NULL;

  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    if (cheapest == NULL || feature->cost < cheapest->cost)
      cheapest = feature;
  return cheapest != NULL ? cheapest->id : 0;
}

/* The roller of the first open roll in the group that @spend could change, or MT_NOBODY. */
static int
find_row_for (const MtCampaign *campaign, const MtCharacter *character, const MtSpend *spend)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  MT_EACH (const MtRoll, roll, rolls)
    if (roll->open && mt_roll_fits_spend (roll, campaign->game, character, spend))
      return roll->roller;
  return MT_NOBODY;
}

gboolean
mt_spend_check (const MtCampaign *campaign, const MtSpendRequest *request, gboolean overrule,
                GError **error)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  const MtSpend *spend = mt_named_find (campaign->game->spends, request->choice.id);
  const MtCharacter *character = mt_campaign_get_character (campaign, request->character);
  MtSpendRequest favourable = *request;

  if (spend != NULL && character != NULL)
    {
      favourable.real_dice |= spend->when == MT_WHEN_BEFORE_OWN_ROLL;
      if (request->row_of == MT_NOBODY)
        favourable.row_of = find_row_for (campaign, character, spend);
      if (request->feature == 0)
        favourable.feature = find_cheapest_feature (character);
      if (request->trait == NULL && spend->effect.traits != NULL)
        {
          favourable.trait = spend->effect.traits[0];
          favourable.options = NULL;
        }
    }

  trial->overrule = overrule;
  if (mt_command_spend (trial, &favourable))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&trial->error));
  return FALSE;
}

gboolean
mt_command_drop_paid_spend (MtChange *change, int id, guint place)
{
  MtCharacter *character = mt_change_edit (change, id);
  const MtPaidSpend *paid_spend = NULL;

  if (character == NULL)
    return FALSE;
  if (place >= character->paid_spends->len)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("That spend is no longer waiting."));

  paid_spend = &g_array_index (character->paid_spends, MtPaidSpend, place);
  mt_change_record (change, MT_EVENT_READIED_DROPPED, character,
                    MT_TEXT ("spend", paid_spend->spend), MT_TEXT ("trait", paid_spend->trait));
  g_array_remove_index (character->paid_spends, place);
  return TRUE;
}

gboolean
mt_command_start_new_roll (MtChange *change, int id)
{
  const MtCharacter *character = mt_change_edit (change, id);

  if (character == NULL)
    return FALSE;
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, character->paid_spends)
    if (paid_spend->trait == NULL)
      mt_change_record (change, MT_EVENT_READIED_DROPPED, character,
                        MT_TEXT ("spend", paid_spend->spend));
  mt_start_roll (change, id, FALSE);
  return TRUE;
}
