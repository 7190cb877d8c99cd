/* Lists and reads knobs. Turning them is in mt-knob-commands.c. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "house-rules/mt-rule-settings-private.h"
#include "game/mt-game-words.h"

static const struct
{
  MtKnobForm form;
  const char *label; /* NULL if it depends on the subject */
} kinds[MT_N_KNOB_KINDS] = {
  [MT_KNOB_CONFIRMED] = { MT_KNOB_AS_SWITCH, N_ ("These faces are right") },
  [MT_KNOB_REFUND] = { MT_KNOB_AS_CHOICE, N_ ("Refund for a chance die") },
  [MT_KNOB_SIDES] = { MT_KNOB_AS_NUMBER, N_ ("Sides") },
  [MT_KNOB_FACES] = { MT_KNOB_AS_GROUP, N_ ("Faces") },
  [MT_KNOB_SYMBOL] = { MT_KNOB_AS_NUMBER, NULL },
  [MT_KNOB_FORMULA] = { MT_KNOB_AS_TEXT, N_ ("Maximum") },
  [MT_KNOB_LENDS] = { MT_KNOB_AS_SWITCH, N_ ("Boosts give free points") },
  [MT_KNOB_IN_PLAY] = { MT_KNOB_AS_SWITCH, N_ ("In play") },
  [MT_KNOB_COST] = { MT_KNOB_AS_NUMBER, N_ ("Cost") },
  [MT_KNOB_STRENGTH] = { MT_KNOB_AS_NUMBER, NULL },
  [MT_KNOB_ADDED_SIDES] = { MT_KNOB_AS_NUMBER, N_ ("Sides") },
  [MT_KNOB_DICE] = { MT_KNOB_AS_NUMBER, NULL },
  [MT_KNOB_AMOUNT] = { MT_KNOB_AS_NUMBER, N_ ("Points") },
  [MT_KNOB_REFILLS] = { MT_KNOB_AS_SWITCH, N_ ("All points") },
  [MT_KNOB_PERIOD] = { MT_KNOB_AS_CHOICE, N_ ("Limited per") },
  [MT_KNOB_USES] = { MT_KNOB_AS_NUMBER, N_ ("Uses") },
  [MT_KNOB_SHARED] = { MT_KNOB_AS_SWITCH, N_ ("Shared") },
};

static void
add (GArray *knobs, MtSubject subject, const char *id, MtKnobKind first, MtKnobKind last)
{
  for (MtKnobKind kind = first; kind <= last; kind++)
    g_array_append_vals (knobs, &(MtKnob){ subject, id, kind }, 1);
}

static void
add_places (GArray *knobs, MtKnob knob, int count)
{
  for (knob.place = 0; knob.place < count; knob.place++)
    g_array_append_val (knobs, knob);
}

GArray *
mt_knobs_list (const MtGame *game)
{
  GArray *knobs = g_array_new (FALSE, FALSE, sizeof (MtKnob));

  add (knobs, MT_SUBJECT_DICE, NULL, MT_KNOB_CONFIRMED, MT_KNOB_REFUND);
  MT_EACH (const MtDieKind, kind, game->dice.kinds)
    {
      add (knobs, MT_SUBJECT_DIE, kind->id, MT_KNOB_SIDES, MT_KNOB_FACES);
      add_places (knobs, (MtKnob){ MT_SUBJECT_DIE, kind->id, MT_KNOB_SYMBOL },
                  MT_MAX_SYMBOL_SIDES * MT_N_SYMBOLS);
    }
  MT_EACH (const MtPool, pool, game->pools)
    add (knobs, MT_SUBJECT_POOL, pool->id, MT_KNOB_FORMULA, MT_KNOB_LENDS);
  MT_EACH (const MtSpend, spend, game->all_spends)
    {
      add (knobs, MT_SUBJECT_SPEND, spend->id, MT_KNOB_IN_PLAY, MT_KNOB_ADDED_SIDES);
      add_places (knobs, (MtKnob){ MT_SUBJECT_SPEND, spend->id, MT_KNOB_DICE },
                  (int) game->dice.kinds->len);
      add (knobs, MT_SUBJECT_SPEND, spend->id, MT_KNOB_PERIOD, MT_KNOB_SHARED);
    }
  MT_EACH (const MtGain, gain, game->all_gains)
    {
      add (knobs, MT_SUBJECT_GAIN, gain->id, MT_KNOB_IN_PLAY, MT_KNOB_IN_PLAY);
      add (knobs, MT_SUBJECT_GAIN, gain->id, MT_KNOB_AMOUNT, MT_KNOB_SHARED);
    }
  return knobs;
}

MtKnobForm
mt_knob_get_form (const MtKnob *knob)
{
  return kinds[knob->kind].form;
}

gconstpointer
mt_knob_find_subject (const MtGame *game, const MtKnob *knob)
{
  const GPtrArray *const lists[] = { [MT_SUBJECT_DIE] = game->dice.kinds,
                                     [MT_SUBJECT_POOL] = game->pools,
                                     [MT_SUBJECT_SPEND] = game->all_spends,
                                     [MT_SUBJECT_GAIN] = game->all_gains };

  return knob->id != NULL ? mt_named_find (lists[knob->subject], knob->id) : NULL;
}

const char *
mt_knob_get_subject_label (const MtGame *game, const MtKnob *knob)
{
  const MtNamed *subject = mt_knob_find_subject (game, knob);

  if (knob->id == NULL)
    return _ ("Dice");
  return subject != NULL ? subject->label : knob->id;
}

const MtLimit *
mt_knob_get_limit (const MtGame *game, const MtKnob *knob)
{
  gconstpointer subject = mt_knob_find_subject (game, knob);

  if (subject == NULL)
    return NULL;
  return knob->subject == MT_SUBJECT_SPEND ? ((const MtSpend *) subject)->limit
                                           : ((const MtGain *) subject)->limit;
}

gboolean
mt_limit_is_shared (const MtGame *game, const MtLimit *limit)
{
  int holders = 0;

  MT_EACH (const MtSpend, spend, game->all_spends)
    holders += spend->limit == limit;
  MT_EACH (const MtGain, gain, game->all_gains)
    holders += gain->limit == limit;
  return limit != NULL && holders > 1;
}

int
mt_limit_get_period (const MtGame *game, const MtLimit *limit)
{
  if (limit == NULL)
    return 0;
  return 1 + (limit->per != NULL ? limit->per->rank : (int) game->units->len);
}

const MtSymbol *
mt_game_get_symbol (const MtGame *game, int place)
{
  return (const MtSymbol *[]){ &game->dice.success, &game->dice.boon, &game->dice.bane }[place];
}

int
mt_worth_count_symbol (MtWorth worth, int place)
{
  return (int[]){ worth.value, worth.boons, worth.banes }[place];
}

static MtKnobState
number (gboolean applies, int value, int min, int max)
{
  return (MtKnobState){ .applies = applies, .value = value, .min = min, .max = max };
}

static MtKnobState
flag (gboolean applies, gboolean on)
{
  return number (applies, on != FALSE, 0, 1);
}

/* Takes @label. */
static MtKnobState
labelled (MtKnobState state, char *label)
{
  state.label = g_intern_string (label);
  g_free (label);
  return state;
}

static MtKnobState
read_dice (const MtGame *game, const MtKnob *knob)
{
  if (knob->kind == MT_KNOB_REFUND)
    return number (mt_setting_applies (MT_SETTING_CHANCE_REFUND, game), MT_REFUND_ASK,
                   MT_REFUND_ASK, MT_REFUND_NEVER);
  /* Changing a face confirms them all. */
  return number (mt_game_get_book (game)->dice.placeholder, !game->dice.placeholder,
                 !mt_game_has_faces_of_book (game), TRUE);
}

static MtKnobState
read_die (const MtGame *game, const MtKnob *knob, const MtDieKind *kind)
{
  const MtDieKind *was = mt_knob_find_subject (mt_game_get_book (game), knob);
  const int face = knob->place / MT_N_SYMBOLS;
  const int symbol = knob->place % MT_N_SYMBOLS;

  if (knob->kind == MT_KNOB_SIDES)
    return number (TRUE, kind->sides, 2, MT_MAX_SYMBOL_SIDES);
  if (knob->kind == MT_KNOB_FACES)
    return flag (TRUE, was != NULL && memcmp (kind->faces, was->faces, sizeof kind->faces) != 0);
  /* Translators: %s is a symbol on a die, such as “success”. */
  return labelled (
      number (face < kind->sides, mt_worth_count_symbol (kind->faces[face], symbol), 0,
              MT_MAX_SYMBOLS_ON_FACE),
      g_strdup_printf (_ ("%s on face %d"), mt_game_get_symbol (game, symbol)->label, face + 1));
}

static MtKnobState
read_pool (const MtKnob *knob, const MtPool *pool)
{
  if (knob->kind == MT_KNOB_FORMULA)
    return (MtKnobState){ .applies = TRUE, .text = pool->formula };
  return flag (TRUE, pool->lenders != NULL && pool->lenders[0] != NULL);
}

static MtKnobState
read_strength (const MtSpend *spend)
{
  static const char *const labels[MT_EFFECT_USE_FEATURE + 1] = {
    [MT_EFFECT_ADD_DICE] = N_ ("Dice"),
    [MT_EFFECT_ADD_SUCCESSES] = N_ ("Successes"),
    [MT_EFFECT_UPGRADE_DICE] = N_ ("Dice upgraded"),
    [MT_EFFECT_RAISE_TRAIT] = N_ ("Raises by"),
  };
  const char *label = labels[spend->effect.kind];

  return labelled (number (label != NULL, spend->effect.count, 1, MT_MAX_EFFECT),
                   g_strdup (label != NULL ? _ (label) : ""));
}

static MtKnobState
read_spend (const MtGame *game, const MtKnob *knob, const MtSpend *spend)
{
  const MtEffect *effect = &spend->effect;
  const gboolean shapes_pool =
      spend->when == MT_WHEN_BEFORE_OWN_ROLL
      && (effect->kind == MT_EFFECT_NONE || effect->kind == MT_EFFECT_CHANGE_POOL);

  if (knob->kind == MT_KNOB_COST)
    return number (!spend->any_cost && effect->kind != MT_EFFECT_USE_FEATURE, spend->cost, 0,
                   MT_MAX_POINTS);
  if (knob->kind == MT_KNOB_STRENGTH)
    return read_strength (spend);
  if (knob->kind == MT_KNOB_ADDED_SIDES)
    return number (effect->sides > 0, effect->sides, 2, MT_MAX_SIDES);
  if (knob->place >= (int) game->dice.kinds->len)
    return (MtKnobState){ FALSE };
  return labelled (
      number (shapes_pool, effect->dice[knob->place], -MT_MAX_EFFECT, MT_MAX_EFFECT),
      /* Translators: how many dice of a kind, such as “Risk”, a pool gains or loses. */
      g_strdup_printf (_ ("± %s dice"),
                       ((const MtDieKind *) game->dice.kinds->pdata[knob->place])->label));
}

static MtKnobState
read_limit (const MtGame *game, const MtKnob *knob)
{
  const MtGame *book = mt_game_get_book (game);
  const MtLimit *limit = mt_knob_get_limit (game, knob);
  const MtLimit *was = mt_knob_get_limit (book, knob);

  if (knob->kind == MT_KNOB_PERIOD)
    return number (TRUE, mt_limit_get_period (game, limit), 0,
                   (int) game->units->len + (knob->subject == MT_SUBJECT_SPEND));
  if (limit == NULL)
    return (MtKnobState){ FALSE };
  if (knob->kind == MT_KNOB_USES)
    return number (TRUE, limit->count, 1, MT_MAX_POINTS);
  return flag (mt_limit_is_shared (book, was), was != NULL && was->id == limit->id);
}

static MtKnobState
read_action (const MtGame *game, const MtKnob *knob, gconstpointer subject)
{
  const gboolean in_play = g_ptr_array_find (
      knob->subject == MT_SUBJECT_SPEND ? game->spends : game->gains, subject, NULL);
  const MtGain *gain = subject;

  if (knob->kind == MT_KNOB_IN_PLAY)
    return flag (TRUE, in_play);
  if (knob->kind >= MT_KNOB_PERIOD)
    return read_limit (game, knob);
  if (knob->subject == MT_SUBJECT_SPEND)
    return read_spend (game, knob, subject);
  return knob->kind == MT_KNOB_AMOUNT ? number (!gain->refills, gain->amount, 1, MT_MAX_POINTS)
                                      : flag (TRUE, gain->refills);
}

MtKnobState
mt_knob_read_in (const MtGame *game, const MtKnob *knob)
{
  gconstpointer subject = mt_knob_find_subject (game, knob);
  MtKnobState state = { FALSE };

  if (knob->subject == MT_SUBJECT_DICE)
    state = read_dice (game, knob);
  else if (subject != NULL && knob->subject == MT_SUBJECT_DIE)
    state = read_die (game, knob, subject);
  else if (subject != NULL && knob->subject == MT_SUBJECT_POOL)
    state = read_pool (knob, subject);
  else if (subject != NULL)
    state = read_action (game, knob, subject);

  if (state.label == NULL)
    state.label = kinds[knob->kind].label != NULL ? _ (kinds[knob->kind].label) : "";
  return state;
}

MtKnobState
mt_knob_read (const MtCampaign *campaign, const MtKnob *knob)
{
  MtKnobState state = mt_knob_read_in (campaign->game, knob);
  const MtKnobState was = mt_knob_read_in (mt_game_get_book (campaign->game), knob);

  if (knob->kind == MT_KNOB_REFUND)
    state.value = mt_campaign_get_setting (campaign, MT_SETTING_CHANCE_REFUND);
  /* A face that the book's die lacks counts as blank there. */
  state.changed = state.applies && was.value >= state.min
                  && (was.applies || knob->kind == MT_KNOB_SYMBOL)
                  && (state.value != was.value || state.text != was.text);
  return state;
}

char *
mt_knob_get_name_in (const MtGame *game, const MtKnob *knob)
{
  return g_strdup_printf (_ ("%s: %s"), mt_knob_get_subject_label (game, knob),
                          mt_knob_read_in (game, knob).label);
}

char *
mt_knob_get_name (const MtCampaign *campaign, const MtKnob *knob)
{
  return mt_knob_get_name_in (campaign->game, knob);
}

static const char *
get_period_label (const MtGame *game, int period)
{
  if (period == 0)
    return _ ("No limit");
  return period <= (int) game->units->len ? ((const MtUnit *) game->units->pdata[period - 1])->label
                                          : C_ ("limit", "Roll");
}

char *
mt_knob_spell (const MtGame *game, const MtKnob *knob, int value, const char *text)
{
  if (knob->kind == MT_KNOB_REFUND)
    return g_strdup (_ (mt_setting_get_info (MT_SETTING_CHANCE_REFUND)->value_labels[value]));
  if (knob->kind == MT_KNOB_PERIOD)
    return g_strdup (get_period_label (game, value));
  if (mt_knob_get_form (knob) == MT_KNOB_AS_SWITCH)
    return g_strdup (value ? _ ("On") : _ ("Off"));
  return text != NULL ? g_strdup (text) : g_strdup_printf ("%d", value);
}

gboolean
mt_knobs_are_turned (const MtCampaign *campaign)
{
  return campaign->game->book != NULL
         || mt_knob_read (campaign, &(MtKnob){ MT_SUBJECT_DICE, NULL, MT_KNOB_REFUND }).changed;
}
