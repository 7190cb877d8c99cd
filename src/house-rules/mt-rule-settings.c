/* Lists and reads settings. mt-rule-setting-commands.c changes them. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/effects/mt-effects.h"
#include "game/mt-game-words.h"
#include "house-rules/mt-house-rules.h"
#include "house-rules/mt-rule-settings-private.h"

static const struct
{
  MtRuleSettingForm form;
  const char *label; /* NULL if it depends on the subject */
} kinds[MT_N_RULE_SETTING_KINDS] = {
  [MT_RULE_SETTING_CONFIRMED] = { MT_RULE_SETTING_AS_SWITCH, N_ ("These faces are right") },
  [MT_RULE_SETTING_REFUND] = { MT_RULE_SETTING_AS_CHOICE, N_ ("Refund for a chance die") },
  [MT_RULE_SETTING_SIDES] = { MT_RULE_SETTING_AS_NUMBER, N_ ("Sides") },
  [MT_RULE_SETTING_FACES] = { MT_RULE_SETTING_AS_GROUP, N_ ("Faces") },
  [MT_RULE_SETTING_SYMBOL] = { MT_RULE_SETTING_AS_NUMBER, NULL },
  [MT_RULE_SETTING_GIVES] = { MT_RULE_SETTING_AS_CHOICE, N_ ("Dice given") },
  [MT_RULE_SETTING_FORMULA] = { MT_RULE_SETTING_AS_TEXT, N_ ("Maximum") },
  [MT_RULE_SETTING_LENDS] = { MT_RULE_SETTING_AS_SWITCH, N_ ("Boosts give free points") },
  [MT_RULE_SETTING_IN_PLAY] = { MT_RULE_SETTING_AS_SWITCH, N_ ("In play") },
  [MT_RULE_SETTING_COST] = { MT_RULE_SETTING_AS_NUMBER, N_ ("Cost") },
  [MT_RULE_SETTING_STRENGTH] = { MT_RULE_SETTING_AS_NUMBER, NULL },
  [MT_RULE_SETTING_ADDED_SIDES] = { MT_RULE_SETTING_AS_NUMBER, N_ ("Sides") },
  [MT_RULE_SETTING_DICE] = { MT_RULE_SETTING_AS_NUMBER, NULL },
  [MT_RULE_SETTING_AMOUNT] = { MT_RULE_SETTING_AS_NUMBER, N_ ("Points") },
  [MT_RULE_SETTING_REFILLS] = { MT_RULE_SETTING_AS_SWITCH, N_ ("All points") },
  [MT_RULE_SETTING_PERIOD] = { MT_RULE_SETTING_AS_CHOICE, N_ ("Limited per") },
  [MT_RULE_SETTING_USES] = { MT_RULE_SETTING_AS_NUMBER, N_ ("Uses") },
  [MT_RULE_SETTING_SHARED] = { MT_RULE_SETTING_AS_SWITCH, N_ ("Shared") },
};

static void
add (GArray *settings, MtSubject subject, const char *id, MtRuleSettingKind first,
     MtRuleSettingKind last)
{
  for (MtRuleSettingKind kind = first; kind <= last; kind++)
    g_array_append_vals (settings, &(MtRuleSetting){ subject, id, kind }, 1);
}

static void
add_places (GArray *settings, MtRuleSetting setting, int count)
{
  for (setting.place = 0; setting.place < count; setting.place++)
    g_array_append_val (settings, setting);
}

const MtDieKind *
mt_game_get_given_kind (const MtGame *game, int choice)
{
  const MtDieKind *main_kind = &mt_game_get_main_dice (game)->kind;

  if (choice == 0)
    return main_kind;
  MT_EACH (const MtDieKind, kind, game->dice.kinds)
    if (kind != main_kind && --choice == 0)
      return kind;
  return NULL;
}

GArray *
mt_rule_settings_list (const MtGame *game)
{
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (MtRuleSetting));

  add (settings, MT_SUBJECT_DICE, NULL, MT_RULE_SETTING_CONFIRMED, MT_RULE_SETTING_REFUND);
  MT_EACH (const MtDieKind, kind, game->dice.kinds)
    {
      if (!game->dice.has_symbols)
        break;
      add (settings, MT_SUBJECT_DIE, kind->id, MT_RULE_SETTING_SIDES, MT_RULE_SETTING_FACES);
      add_places (settings, (MtRuleSetting){ MT_SUBJECT_DIE, kind->id, MT_RULE_SETTING_SYMBOL },
                  MT_MAX_SYMBOL_SIDES * MT_N_SYMBOLS);
    }
  MT_EACH (const MtTraitGroup, group, game->groups)
    if (mt_game_get_given_kind (game, 1) != NULL)
      add (settings, MT_SUBJECT_GROUP, group->id, MT_RULE_SETTING_GIVES, MT_RULE_SETTING_GIVES);
  MT_EACH (const MtPointPool, pool, game->pools)
    add (settings, MT_SUBJECT_POOL, pool->id, MT_RULE_SETTING_FORMULA, MT_RULE_SETTING_LENDS);
  MT_EACH (const MtSpend, spend, game->all_spends)
    {
      add (settings, MT_SUBJECT_SPEND, spend->id, MT_RULE_SETTING_IN_PLAY,
           MT_RULE_SETTING_ADDED_SIDES);
      add_places (settings, (MtRuleSetting){ MT_SUBJECT_SPEND, spend->id, MT_RULE_SETTING_DICE },
                  (int) game->dice.kinds->len);
      add (settings, MT_SUBJECT_SPEND, spend->id, MT_RULE_SETTING_PERIOD, MT_RULE_SETTING_SHARED);
    }
  MT_EACH (const MtGain, gain, game->all_gains)
    {
      add (settings, MT_SUBJECT_GAIN, gain->id, MT_RULE_SETTING_IN_PLAY, MT_RULE_SETTING_IN_PLAY);
      add (settings, MT_SUBJECT_GAIN, gain->id, MT_RULE_SETTING_AMOUNT, MT_RULE_SETTING_SHARED);
    }
  return settings;
}

MtRuleSettingForm
mt_rule_setting_get_form (const MtRuleSetting *setting)
{
  return kinds[setting->kind].form;
}

gconstpointer
mt_rule_setting_find_subject (const MtGame *game, const MtRuleSetting *setting)
{
  const GPtrArray *const lists[] = { [MT_SUBJECT_DIE] = game->dice.kinds,
                                     [MT_SUBJECT_GROUP] = game->groups,
                                     [MT_SUBJECT_POOL] = game->pools,
                                     [MT_SUBJECT_SPEND] = game->all_spends,
                                     [MT_SUBJECT_GAIN] = game->all_gains };

  return setting->id != NULL ? mt_named_find (lists[setting->subject], setting->id) : NULL;
}

const char *
mt_rule_setting_get_subject_label (const MtGame *game, const MtRuleSetting *setting)
{
  const MtNamed *subject = mt_rule_setting_find_subject (game, setting);

  if (setting->id == NULL)
    return _ ("Dice");
  return subject != NULL ? subject->label : setting->id;
}

const MtLimit *
mt_rule_setting_get_limit (const MtGame *game, const MtRuleSetting *setting)
{
  gconstpointer subject = mt_rule_setting_find_subject (game, setting);

  if (subject == NULL)
    return NULL;
  return setting->subject == MT_SUBJECT_SPEND ? ((const MtSpend *) subject)->limit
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

static MtRuleSettingState
number (gboolean applies, int value, int min, int max)
{
  return (MtRuleSettingState){ .applies = applies, .value = value, .min = min, .max = max };
}

static MtRuleSettingState
flag (gboolean applies, gboolean on)
{
  return number (applies, on != FALSE, 0, 1);
}

/* Takes @label. */
static MtRuleSettingState
labelled (MtRuleSettingState state, char *label)
{
  state.label = g_intern_string (label);
  g_free (label);
  return state;
}

static MtRuleSettingState
read_dice (const MtGame *game, const MtRuleSetting *setting)
{
  if (setting->kind == MT_RULE_SETTING_REFUND)
    return number (mt_campaign_option_applies (MT_CAMPAIGN_OPTION_CHANCE_REFUND, game),
                   MT_REFUND_ASK, MT_REFUND_ASK, MT_REFUND_NEVER);
  /* Changing a face confirms them all. */
  return number (mt_game_get_book (game)->dice.placeholder, !game->dice.placeholder,
                 !mt_game_has_faces_of_book (game), TRUE);
}

static MtRuleSettingState
read_die (const MtGame *game, const MtRuleSetting *setting, const MtDieKind *kind)
{
  const MtDieKind *was = mt_rule_setting_find_subject (mt_game_get_book (game), setting);
  const int face = setting->place / MT_N_SYMBOLS;
  const int symbol = setting->place % MT_N_SYMBOLS;

  if (setting->kind == MT_RULE_SETTING_SIDES)
    return number (TRUE, kind->sides, 2, MT_MAX_SYMBOL_SIDES);
  if (setting->kind == MT_RULE_SETTING_FACES)
    return flag (TRUE, was != NULL && memcmp (kind->faces, was->faces, sizeof kind->faces) != 0);
  /* Translators: %s is a symbol on a die, such as “success”. */
  return labelled (
      number (face < kind->sides, mt_worth_count_symbol (kind->faces[face], symbol), 0,
              MT_MAX_SYMBOLS_ON_FACE),
      g_strdup_printf (_ ("%s on face %d"), mt_game_get_symbol (game, symbol)->label, face + 1));
}

static MtRuleSettingState
read_group (const MtGame *game, const MtTraitGroup *group)
{
  MtRuleSettingState state = number (TRUE, 0, 0, 0);

  for (; mt_game_get_given_kind (game, state.max + 1) != NULL; state.max++)
    if (mt_game_get_given_kind (game, state.max + 1)->id == group->gives)
      state.value = state.max + 1;
  return state;
}

static MtRuleSettingState
read_pool (const MtRuleSetting *setting, const MtPointPool *pool)
{
  if (setting->kind == MT_RULE_SETTING_FORMULA)
    return (MtRuleSettingState){ .applies = TRUE, .text = pool->formula };
  return flag (pool->heavy_mark == NULL, pool->lenders != NULL && pool->lenders[0] != NULL);
}

static MtRuleSettingState
read_strength (const MtEffect *effect)
{
  const char *label = effect->type->count_label;

  return labelled (number (label != NULL && effect->count > 0, effect->count, 1, MT_MAX_EFFECT),
                   g_strdup (label != NULL ? _ (label) : ""));
}

static MtRuleSettingState
read_spend (const MtGame *game, const MtRuleSetting *setting, const MtSpend *spend)
{
  const MtEffect *effect = &spend->effect;
  const gboolean shapes_pool =
      spend->when == MT_WHEN_BEFORE_OWN_ROLL
      && (effect->type == &mt_effect_none || effect->type == &mt_effect_change_pool);

  if (setting->kind == MT_RULE_SETTING_COST)
    return number (!spend->any_cost && effect->type != &mt_effect_use_feature, spend->cost, 0,
                   MT_MAX_POINTS);
  if (setting->kind == MT_RULE_SETTING_STRENGTH)
    return read_strength (effect);
  if (setting->kind == MT_RULE_SETTING_ADDED_SIDES)
    return number (effect->sides > 0, effect->sides, 2, MT_MAX_SIDES);
  if (setting->place >= (int) game->dice.kinds->len)
    return (MtRuleSettingState){ FALSE };
  return labelled (
      number (shapes_pool, effect->dice[setting->place], -MT_MAX_EFFECT, MT_MAX_EFFECT),
      /* Translators: how many dice of a kind, such as “Risk”, a pool gains or loses. */
      g_strdup_printf (_ ("± %s dice"),
                       ((const MtDieKind *) game->dice.kinds->pdata[setting->place])->label));
}

static MtRuleSettingState
read_limit (const MtGame *game, const MtRuleSetting *setting)
{
  const MtGame *book = mt_game_get_book (game);
  const MtLimit *limit = mt_rule_setting_get_limit (game, setting);
  const MtLimit *was = mt_rule_setting_get_limit (book, setting);

  if (setting->kind == MT_RULE_SETTING_PERIOD)
    return number (TRUE, mt_limit_get_period (game, limit), 0,
                   (int) game->units->len + (setting->subject == MT_SUBJECT_SPEND));
  if (limit == NULL)
    return (MtRuleSettingState){ FALSE };
  if (setting->kind == MT_RULE_SETTING_USES)
    return number (TRUE, limit->count, 1, MT_MAX_POINTS);
  return flag (mt_limit_is_shared (book, was), was != NULL && was->id == limit->id);
}

static MtRuleSettingState
read_action (const MtGame *game, const MtRuleSetting *setting, gconstpointer subject)
{
  const gboolean in_play = g_ptr_array_find (
      setting->subject == MT_SUBJECT_SPEND ? game->spends : game->gains, subject, NULL);
  const MtGain *gain = subject;

  if (setting->kind == MT_RULE_SETTING_IN_PLAY)
    return flag (TRUE, in_play);
  if (setting->kind >= MT_RULE_SETTING_PERIOD)
    return read_limit (game, setting);
  if (setting->subject == MT_SUBJECT_SPEND)
    return read_spend (game, setting, subject);
  return setting->kind == MT_RULE_SETTING_AMOUNT
             ? number (!gain->refills, gain->amount, 1, MT_MAX_POINTS)
             : flag (TRUE, gain->refills);
}

MtRuleSettingState
mt_rule_setting_read_in (const MtGame *game, const MtRuleSetting *setting)
{
  gconstpointer subject = mt_rule_setting_find_subject (game, setting);
  MtRuleSettingState state = { FALSE };

  if (setting->subject == MT_SUBJECT_DICE)
    state = read_dice (game, setting);
  else if (subject != NULL && setting->subject == MT_SUBJECT_DIE)
    state = read_die (game, setting, subject);
  else if (subject != NULL && setting->subject == MT_SUBJECT_GROUP)
    state = read_group (game, subject);
  else if (subject != NULL && setting->subject == MT_SUBJECT_POOL)
    state = read_pool (setting, subject);
  else if (subject != NULL)
    state = read_action (game, setting, subject);

  if (state.label == NULL)
    state.label = kinds[setting->kind].label != NULL ? _ (kinds[setting->kind].label) : "";
  return state;
}

MtRuleSettingState
mt_rule_setting_read (const MtCampaign *campaign, const MtRuleSetting *setting)
{
  MtRuleSettingState state = mt_rule_setting_read_in (campaign->game, setting);
  const MtRuleSettingState was =
      mt_rule_setting_read_in (mt_game_get_book (campaign->game), setting);

  if (setting->kind == MT_RULE_SETTING_REFUND)
    state.value = mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_CHANCE_REFUND);
  /* A face that the book's die lacks counts as blank there. */
  state.changed = state.applies && was.value >= state.min
                  && (was.applies || setting->kind == MT_RULE_SETTING_SYMBOL)
                  && (state.value != was.value || state.text != was.text);
  return state;
}

char *
mt_rule_setting_get_name_in (const MtGame *game, const MtRuleSetting *setting)
{
  return g_strdup_printf (_ ("%s: %s"), mt_rule_setting_get_subject_label (game, setting),
                          mt_rule_setting_read_in (game, setting).label);
}

char *
mt_rule_setting_get_name (const MtCampaign *campaign, const MtRuleSetting *setting)
{
  return mt_rule_setting_get_name_in (campaign->game, setting);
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
mt_rule_setting_format (const MtGame *game, const MtRuleSetting *setting, int value,
                        const char *text)
{
  if (setting->kind == MT_RULE_SETTING_REFUND)
    return g_strdup (
        _ (mt_campaign_option_get_info (MT_CAMPAIGN_OPTION_CHANCE_REFUND)->value_labels[value]));
  if (setting->kind == MT_RULE_SETTING_PERIOD)
    return g_strdup (get_period_label (game, value));
  if (setting->kind == MT_RULE_SETTING_GIVES && mt_game_get_given_kind (game, value) != NULL)
    {
      const char *label = mt_game_get_given_kind (game, value)->label;

      return g_strdup (label != NULL ? label : _ ("Plain dice"));
    }
  if (mt_rule_setting_get_form (setting) == MT_RULE_SETTING_AS_SWITCH)
    return g_strdup (value ? _ ("On") : _ ("Off"));
  return text != NULL ? g_strdup (text) : g_strdup_printf ("%d", value);
}

gboolean
mt_rule_settings_are_changed (const MtCampaign *campaign)
{
  return mt_house_rules_can_be_cleared (campaign->game)
         || mt_rule_setting_read (campaign,
                                  &(MtRuleSetting){ MT_SUBJECT_DICE, NULL, MT_RULE_SETTING_REFUND })
                .changed;
}
