/* Turns a knob's new value into the keys of a game file. What is as the book has it is put back
 * rather than written, so that it is no house rule. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-formula-text.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "house-rules/mt-house-rules.h"
#include "house-rules/mt-rule-setting-events.h"
#include "house-rules/mt-rule-settings-private.h"
#include "json/mt-json.h"

typedef struct
{
  MtChange *change;
  const MtGame *game;
  const MtGame *book;
  const MtRuleSetting *setting;
  MtRulePatch *patch;
  int value;
  const char *text;
  gboolean as_book; /* the new value is the book's */
} Turn;

/* The path of the subject's @key; for the caller. */
static char *
get_path (const Turn *turn, const char *key)
{
  static const char *const sections[] = { [MT_SUBJECT_DICE] = "dice",
                                          [MT_SUBJECT_DIE] = "dice.kinds.",
                                          [MT_SUBJECT_POOL] = "pools.",
                                          [MT_SUBJECT_SPEND] = "spends.",
                                          [MT_SUBJECT_GAIN] = "gains." };

  return g_strconcat (sections[turn->setting->subject],
                      turn->setting->id != NULL ? turn->setting->id : "", ".", key, NULL);
}

static void
put (const Turn *turn, const char *key, const char *json)
{
  g_autofree char *path = get_path (turn, key);

  mt_rule_patch_put (turn->patch, path, json);
}

static void
put_text (const Turn *turn, const char *key, const char *text)
{
  g_autofree char *path = get_path (turn, key);

  mt_rule_patch_put_text (turn->patch, path, text);
}

static void
put_number (const Turn *turn, const char *key)
{
  g_autofree char *number = g_strdup_printf ("%d", turn->value);

  put (turn, key, turn->as_book ? NULL : number);
}

static void
put_flag (const Turn *turn, const char *key, gboolean flag)
{
  const char *json = flag ? "true" : "false";

  put (turn, key, turn->as_book ? NULL : json);
}

/* @texts as a JSON list; for the caller. */
static char *
format_list (const GPtrArray *texts)
{
  GString *json = g_string_new ("[");

  MT_EACH (const char, text, texts)
    {
      g_string_append (json, json->len > 1 ? "," : "");
      mt_json_append_text (json, text);
    }
  return g_string_free (g_string_append_c (json, ']'), FALSE);
}

/* Dice */

static void
write_confirmed (const Turn *turn)
{
  put_flag (turn, "placeholder", !turn->value);
}

/* With a @worth of NULL, the die has no such face. */
static void
put_face (const Turn *turn, int face, const MtWorth *worth)
{
  const MtDieKind *was = mt_rule_setting_find_subject (turn->book, turn->setting);
  g_autofree char *key = g_strdup_printf ("faces.%d", face + 1);
  g_autoptr (GPtrArray) symbols = g_ptr_array_new ();
  g_autofree char *json = NULL;

  for (int symbol = 0; worth != NULL && symbol < MT_N_SYMBOLS; symbol++)
    for (int i = 0; i < mt_worth_count_symbol (*worth, symbol); i++)
      g_ptr_array_add (symbols, (gpointer) mt_game_get_symbol (turn->game, symbol)->id);
  json = symbols->len > 0 ? format_list (symbols) : g_strdup ("null");
  put (turn, key,
       worth != NULL && was != NULL && memcmp (worth, &was->faces[face], sizeof *worth) == 0
           ? NULL
           : json);
}

static void
put_faces_of_book (const Turn *turn, int from, int to)
{
  const MtDieKind *was = mt_rule_setting_find_subject (turn->book, turn->setting);

  for (int face = from; was != NULL && face < to; face++)
    put_face (turn, face, &was->faces[face]);
}

static void
write_sides (const Turn *turn)
{
  const MtDieKind *kind = mt_rule_setting_find_subject (turn->game, turn->setting);

  put_number (turn, "sides");
  put_faces_of_book (turn, kind->sides, turn->value);
  for (int face = turn->value; face < kind->sides; face++)
    put_face (turn, face, NULL);
}

static void
write_faces (const Turn *turn)
{
  put (turn, "sides", NULL);
  put (turn, "faces", NULL);
}

static void
write_symbol (const Turn *turn)
{
  const MtDieKind *kind = mt_rule_setting_find_subject (turn->game, turn->setting);
  const int face = turn->setting->place / MT_N_SYMBOLS;
  MtWorth worth = kind->faces[face];
  int *const counts[MT_N_SYMBOLS] = { &worth.value, &worth.boons, &worth.banes };

  *counts[turn->setting->place % MT_N_SYMBOLS] = turn->value;
  put_face (turn, face, &worth);
}

/* Pools */

static GPtrArray *
list_names (const char *text)
{
  g_autoptr (MtFormula) formula = mt_formula_parse (text, NULL);

  return mt_formula_list_names (formula);
}

/* Boosts lend points to the traits of the formula, unless both are as the book has them. */
static void
put_lenders (const Turn *turn, const char *formula, gboolean lends)
{
  const MtPointPool *was = mt_rule_setting_find_subject (turn->book, turn->setting);
  const gboolean book_lends =
      mt_rule_setting_read_in (
          turn->book, &(MtRuleSetting){ MT_SUBJECT_POOL, turn->setting->id, MT_RULE_SETTING_LENDS })
          .value;
  g_autoptr (GPtrArray) names = lends ? list_names (formula) : g_ptr_array_new ();
  g_autofree char *max = g_strconcat (turn->setting->id, "-max", NULL);
  g_autofree char *json = NULL;

  /* A plain number can only be boosted as a whole. */
  if (lends && names->len == 0)
    g_ptr_array_add (names, max);
  json = format_list (names);
  put (turn, "boosts-lend-points",
       lends == book_lends && (!lends || was->formula == formula) ? NULL : json);
}

static gboolean
is_named_by_pools (const Turn *turn, const char *trait)
{
  MT_EACH (const MtPointPool, pool, turn->game->pools)
    {
      g_autoptr (GPtrArray) names =
          list_names (pool->id == turn->setting->id ? turn->text : pool->formula);

      if (g_ptr_array_find (names, trait, NULL))
        return TRUE;
    }
  return FALSE;
}

/* A formula knows only the game's traits, so those of the campaign's that it names join them. */
static void
adopt_extra_traits (const Turn *turn)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, turn->change->campaign->extra_traits)
    {
      g_autofree char *path = g_strconcat ("traits.", trait->id, NULL);
      g_autofree char *label = g_strconcat (path, ".label", NULL);
      g_autofree char *group = g_strconcat (path, ".group", NULL);

      if (trait->group == NULL || g_hash_table_contains (turn->book->traits_by_id, trait->id))
        continue;
      mt_rule_patch_put (turn->patch, path, NULL);
      if (!is_named_by_pools (turn, trait->id))
        continue;
      mt_rule_patch_put_text (turn->patch, label, trait->label);
      mt_rule_patch_put_text (turn->patch, group, trait->group->id);
    }
}

static void
write_formula (const Turn *turn)
{
  put_text (turn, "max", turn->text);
  put_lenders (
      turn, turn->text,
      mt_rule_setting_read_in (
          turn->game, &(MtRuleSetting){ MT_SUBJECT_POOL, turn->setting->id, MT_RULE_SETTING_LENDS })
          .value);
  adopt_extra_traits (turn);
}

static void
write_lends (const Turn *turn)
{
  put_lenders (
      turn,
      ((const MtPointPool *) mt_rule_setting_find_subject (turn->game, turn->setting))->formula,
      turn->value);
}

/* Spends and gains */

static void
write_in_play (const Turn *turn)
{
  put_flag (turn, "off", !turn->value);
}

static void
write_cost (const Turn *turn)
{
  put_number (turn, "cost");
}

static void
write_strength (const Turn *turn)
{
  const MtSpend *spend = mt_rule_setting_find_subject (turn->game, turn->setting);

  put_number (turn, spend->effect.kind == MT_EFFECT_RAISE_TRAIT ? "effect.by" : "effect.count");
}

static void
write_added_sides (const Turn *turn)
{
  put_number (turn, "effect.sides");
}

static void
write_dice (const Turn *turn)
{
  const MtSpend *was = mt_rule_setting_find_subject (turn->book, turn->setting);
  MtEffect effect =
      ((const MtSpend *) mt_rule_setting_find_subject (turn->game, turn->setting))->effect;
  const MtDieKind *kind = turn->game->dice.kinds->pdata[turn->setting->place];
  g_autofree char *key = g_strconcat ("effect.dice.", kind->id, NULL);

  put_text (turn, "effect.kind", "change-pool");
  put_number (turn, key);
  effect.dice[turn->setting->place] = turn->value;
  if (was != NULL && memcmp (effect.dice, was->effect.dice, sizeof effect.dice) == 0)
    put (turn, "effect", NULL);
}

static void
write_amount (const Turn *turn)
{
  put_number (turn, "amount");
}

static void
write_refills (const Turn *turn)
{
  const char *json = turn->value ? "\"all\"" : "1";

  put (turn, "amount", turn->as_book ? NULL : json);
}

/* Limits */

static void
put_limit (const Turn *turn, const char *id, int period, int uses)
{
  const GPtrArray *units = turn->game->units;
  g_autofree char *count_path = g_strconcat ("limits.", id, ".count", NULL);
  g_autofree char *per_path = g_strconcat ("limits.", id, ".per", NULL);
  g_autofree char *count = g_strdup_printf ("%d", uses);

  put_text (turn, "limit", id);
  mt_rule_patch_put (turn->patch, count_path, count);
  mt_rule_patch_put_text (
      turn->patch, per_path,
      period <= (int) units->len ? ((const MtUnit *) units->pdata[period - 1])->id : "roll");
}

static void
forget_limit (const Turn *turn, const char *id)
{
  g_autofree char *path = g_strconcat ("limits.", id, NULL);

  mt_rule_patch_put (turn->patch, path, NULL);
}

/* The id of a limit that no other spend or gain has: the book's, or else one made for this. */
static const char *
get_own_limit (const Turn *turn)
{
  const MtLimit *was = mt_rule_setting_get_limit (turn->book, turn->setting);
  g_autofree char *id =
      g_strconcat (turn->setting->subject == MT_SUBJECT_SPEND ? "house-spend-" : "house-gain-",
                   turn->setting->id, NULL);

  return was != NULL && !mt_limit_is_shared (turn->book, was) ? was->id : g_intern_string (id);
}

static void
write_period (const Turn *turn)
{
  const MtLimit *limit = mt_rule_setting_get_limit (turn->game, turn->setting);
  const MtLimit *was = mt_rule_setting_get_limit (turn->book, turn->setting);
  const MtLimit *former = was != NULL ? mt_named_find (turn->game->limits, was->id) : NULL;

  if (turn->value == 0)
    {
      put (turn, "limit", "null");
      forget_limit (turn, get_own_limit (turn));
    }
  else if (limit != NULL)
    put_limit (turn, limit->id, turn->value, limit->count);
  else if (mt_limit_get_period (turn->game, former) == turn->value)
    put (turn, "limit", NULL);
  else
    put_limit (turn, get_own_limit (turn), turn->value, was != NULL ? was->count : 1);
}

static void
write_uses (const Turn *turn)
{
  const MtLimit *limit = mt_rule_setting_get_limit (turn->game, turn->setting);

  put_limit (turn, limit->id, mt_limit_get_period (turn->game, limit), turn->value);
}

static void
write_shared (const Turn *turn)
{
  const MtLimit *limit = mt_rule_setting_get_limit (turn->game, turn->setting);

  put (turn, "limit", NULL);
  forget_limit (turn, get_own_limit (turn));
  if (!turn->value)
    put_limit (turn, get_own_limit (turn), mt_limit_get_period (turn->game, limit), limit->count);
}

static gboolean
set_refund (MtChange *change, int value)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (MT_CAMPAIGN_OPTION_CHANCE_REFUND);

  return mt_command_set_campaign_option (change, info->id, info->values[value]);
}

static void
record (const Turn *turn, const MtRuleSettingState *state)
{
  MtEvent *event = mt_change_record_args (
      turn->change, turn->as_book ? MT_EVENT_HOUSE_RULE_RESET : MT_EVENT_HOUSE_RULE_SET, NULL,
      NULL);

  mt_rule_setting_add_to_event (turn->setting, event);
  mt_event_add (event, state->text != NULL ? MT_TEXT ("before", state->text)
                                           : MT_NUMBER ("before", state->value));
  mt_event_add (event, turn->text != NULL ? MT_TEXT ("after", turn->text)
                                          : MT_NUMBER ("after", turn->value));
}

/* @text is interned. */
static gboolean
set (MtChange *change, MtGameCatalog *catalog, const MtRuleSetting *setting, int value,
     const char *text)
{
  static void (*const writers[MT_N_RULE_SETTING_KINDS]) (const Turn *) = {
    [MT_RULE_SETTING_CONFIRMED] = write_confirmed,
    [MT_RULE_SETTING_SIDES] = write_sides,
    [MT_RULE_SETTING_FACES] = write_faces,
    [MT_RULE_SETTING_SYMBOL] = write_symbol,
    [MT_RULE_SETTING_FORMULA] = write_formula,
    [MT_RULE_SETTING_LENDS] = write_lends,
    [MT_RULE_SETTING_IN_PLAY] = write_in_play,
    [MT_RULE_SETTING_COST] = write_cost,
    [MT_RULE_SETTING_STRENGTH] = write_strength,
    [MT_RULE_SETTING_ADDED_SIDES] = write_added_sides,
    [MT_RULE_SETTING_DICE] = write_dice,
    [MT_RULE_SETTING_AMOUNT] = write_amount,
    [MT_RULE_SETTING_REFILLS] = write_refills,
    [MT_RULE_SETTING_PERIOD] = write_period,
    [MT_RULE_SETTING_USES] = write_uses,
    [MT_RULE_SETTING_SHARED] = write_shared,
  };
  const MtGame *game = change->campaign->game;
  const MtRuleSettingState state = mt_rule_setting_read (change->campaign, setting);
  const MtRuleSettingState was = mt_rule_setting_read_in (mt_game_get_book (game), setting);
  g_autoptr (MtRulePatch) patch = mt_rule_patch_new (game);
  const Turn turn = { change,
                      game,
                      mt_game_get_book (game),
                      setting,
                      patch,
                      value,
                      text,
                      was.applies && value == was.value && text == was.text };

  if (!state.applies)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("The game no longer has that rule."));
  if (value < state.min || value > state.max)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("%s must be from %d to %d, not “%d”."),
                           state.label, state.min, state.max, value);
  if (value == state.value && text == state.text)
    return TRUE;
  if (setting->kind == MT_RULE_SETTING_REFUND)
    return set_refund (change, value);

  writers[setting->kind](&turn);
  record (&turn, &state);
  return mt_command_adopt_rules (change, catalog, patch);
}

gboolean
mt_command_change_rule_setting (MtChange *change, MtGameCatalog *catalog,
                                const MtRuleSetting *setting, int value, const char *text)
{
  g_autofree char *formula = NULL;

  if (mt_rule_setting_get_form (setting) != MT_RULE_SETTING_AS_TEXT)
    return set (change, catalog, setting, value, NULL);
  formula = mt_change_read_formula (change, NULL, text);
  return formula != NULL && set (change, catalog, setting, 0, g_intern_string (formula));
}

gboolean
mt_command_reset_rule_setting (MtChange *change, MtGameCatalog *catalog,
                               const MtRuleSetting *setting)
{
  const MtRuleSettingState was =
      mt_rule_setting_read_in (mt_game_get_book (change->campaign->game), setting);

  return !mt_rule_setting_read (change->campaign, setting).changed
         || set (change, catalog, setting, was.value, was.text);
}

gboolean
mt_command_reset_rule_settings (MtChange *change)
{
  return mt_command_clear_house_rules (change) && set_refund (change, MT_REFUND_ASK);
}
