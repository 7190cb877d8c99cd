/* Turns a setting's new value into the keys of a game file. A value that equals the book's (the
 * game without house rules) is reset rather than written, so that it does not count as a house
 * rule. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-formula-text.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "game/effects/mt-effect.h"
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
} Writing;

/* The path of the subject's @key; for the caller. */
static char *
get_path (const Writing *writing, const char *key)
{
  static const char *const sections[] = {
    [MT_SUBJECT_DICE] = "dice",   [MT_SUBJECT_DIE] = "dice.kinds.", [MT_SUBJECT_GROUP] = "groups.",
    [MT_SUBJECT_POOL] = "pools.", [MT_SUBJECT_SPEND] = "spends.",   [MT_SUBJECT_GAIN] = "gains."
  };

  return g_strconcat (sections[writing->setting->subject],
                      writing->setting->id != NULL ? writing->setting->id : "", ".", key, NULL);
}

static void
put (const Writing *writing, const char *key, const char *json)
{
  g_autofree char *path = get_path (writing, key);

  mt_rule_patch_put (writing->patch, path, json);
}

static void
put_text (const Writing *writing, const char *key, const char *text)
{
  g_autofree char *path = get_path (writing, key);

  mt_rule_patch_put_text (writing->patch, path, text);
}

static void
put_number (const Writing *writing, const char *key)
{
  g_autofree char *number = g_strdup_printf ("%d", writing->value);

  put (writing, key, writing->as_book ? NULL : number);
}

static void
put_flag (const Writing *writing, const char *key, gboolean flag)
{
  const char *json = flag ? "true" : "false";

  put (writing, key, writing->as_book ? NULL : json);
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
write_confirmed (const Writing *writing)
{
  put_flag (writing, "placeholder", !writing->value);
}

/* With a @worth of NULL, the die has no such face. */
static void
put_face (const Writing *writing, int face, const MtWorth *worth)
{
  const MtDieKind *was = mt_rule_setting_find_subject (writing->book, writing->setting);
  g_autofree char *key = g_strdup_printf ("faces.%d", face + 1);
  g_autoptr (GPtrArray) symbols = g_ptr_array_new ();
  g_autofree char *json = NULL;

  for (int symbol = 0; worth != NULL && symbol < MT_N_SYMBOLS; symbol++)
    for (int i = 0; i < mt_worth_count_symbol (*worth, symbol); i++)
      g_ptr_array_add (symbols, (gpointer) mt_game_get_symbol (writing->game, symbol)->id);
  json = symbols->len > 0 ? format_list (symbols) : g_strdup ("null");
  put (writing, key,
       worth != NULL && was != NULL && memcmp (worth, &was->faces[face], sizeof *worth) == 0
           ? NULL
           : json);
}

static void
put_faces_of_book (const Writing *writing, int from, int to)
{
  const MtDieKind *was = mt_rule_setting_find_subject (writing->book, writing->setting);

  for (int face = from; was != NULL && face < to; face++)
    put_face (writing, face, &was->faces[face]);
}

static void
write_sides (const Writing *writing)
{
  const MtDieKind *kind = mt_rule_setting_find_subject (writing->game, writing->setting);

  put_number (writing, "sides");
  put_faces_of_book (writing, kind->sides, writing->value);
  for (int face = writing->value; face < kind->sides; face++)
    put_face (writing, face, NULL);
}

static void
write_faces (const Writing *writing)
{
  put (writing, "sides", NULL);
  put (writing, "faces", NULL);
}

static void
write_symbol (const Writing *writing)
{
  const MtDieKind *kind = mt_rule_setting_find_subject (writing->game, writing->setting);
  const int face = writing->setting->place / MT_N_SYMBOLS;
  MtWorth worth = kind->faces[face];
  int *const counts[MT_N_SYMBOLS] = { &worth.value, &worth.boons, &worth.banes };

  *counts[writing->setting->place % MT_N_SYMBOLS] = writing->value;
  put_face (writing, face, &worth);
}

static void
write_gives (const Writing *writing)
{
  if (writing->as_book || writing->value == 0)
    put (writing, "gives", writing->as_book ? NULL : "null");
  else
    put_text (writing, "gives", mt_game_get_given_kind (writing->game, writing->value)->id);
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
put_lenders (const Writing *writing, const char *formula, gboolean lends)
{
  const MtPointPool *was = mt_rule_setting_find_subject (writing->book, writing->setting);
  const gboolean book_lends =
      mt_rule_setting_read_in (
          writing->book,
          &(MtRuleSetting){ MT_SUBJECT_POOL, writing->setting->id, MT_RULE_SETTING_LENDS })
          .value;
  g_autoptr (GPtrArray) names = lends ? list_names (formula) : g_ptr_array_new ();
  g_autofree char *max = g_strconcat (writing->setting->id, "-max", NULL);
  g_autofree char *json = NULL;

  /* A plain number can only be boosted as a whole. */
  if (lends && names->len == 0)
    g_ptr_array_add (names, max);
  json = format_list (names);
  put (writing, "boosts-lend-points",
       lends == book_lends && (!lends || was->formula == formula) ? NULL : json);
}

static gboolean
is_named_by_pools (const Writing *writing, const char *trait)
{
  MT_EACH (const MtPointPool, pool, writing->game->pools)
    {
      g_autoptr (GPtrArray) names =
          list_names (pool->id == writing->setting->id ? writing->text : pool->formula);

      if (g_ptr_array_find (names, trait, NULL))
        return TRUE;
    }
  return FALSE;
}

/* A formula knows only the game's traits, so those of the campaign's that it names join them. */
static void
adopt_extra_traits (const Writing *writing)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, writing->change->campaign->extra_traits)
    {
      g_autofree char *path = g_strconcat ("traits.", trait->id, NULL);
      g_autofree char *label = g_strconcat (path, ".label", NULL);
      g_autofree char *group = g_strconcat (path, ".group", NULL);

      if (trait->group == NULL || g_hash_table_contains (writing->book->traits_by_id, trait->id))
        continue;
      mt_rule_patch_put (writing->patch, path, NULL);
      if (!is_named_by_pools (writing, trait->id))
        continue;
      mt_rule_patch_put_text (writing->patch, label, trait->label);
      mt_rule_patch_put_text (writing->patch, group, trait->group->id);
    }
}

static void
write_formula (const Writing *writing)
{
  put_text (writing, "max", writing->text);
  put_lenders (writing, writing->text,
               mt_rule_setting_read_in (
                   writing->game,
                   &(MtRuleSetting){ MT_SUBJECT_POOL, writing->setting->id, MT_RULE_SETTING_LENDS })
                   .value);
  adopt_extra_traits (writing);
}

static void
write_lends (const Writing *writing)
{
  put_lenders (
      writing,
      ((const MtPointPool *) mt_rule_setting_find_subject (writing->game, writing->setting))
          ->formula,
      writing->value);
}

/* Spends and gains */

static void
write_in_play (const Writing *writing)
{
  put_flag (writing, "off", !writing->value);
}

static void
write_cost (const Writing *writing)
{
  put_number (writing, "cost");
}

static void
write_strength (const Writing *writing)
{
  const MtSpend *spend = mt_rule_setting_find_subject (writing->game, writing->setting);
  g_autofree char *key = g_strconcat ("effect.", spend->effect.type->count_key, NULL);

  put_number (writing, key);
}

static void
write_added_sides (const Writing *writing)
{
  put_number (writing, "effect.sides");
}

static void
write_dice (const Writing *writing)
{
  const MtSpend *was = mt_rule_setting_find_subject (writing->book, writing->setting);
  MtEffect effect =
      ((const MtSpend *) mt_rule_setting_find_subject (writing->game, writing->setting))->effect;
  const MtDieKind *kind = writing->game->dice.kinds->pdata[writing->setting->place];
  g_autofree char *key = g_strconcat ("effect.dice.", kind->id, NULL);

  put_text (writing, "effect.kind", "change-pool");
  put_number (writing, key);
  effect.dice[writing->setting->place] = writing->value;
  if (was != NULL && memcmp (effect.dice, was->effect.dice, sizeof effect.dice) == 0)
    put (writing, "effect", NULL);
}

static void
write_amount (const Writing *writing)
{
  put_number (writing, "amount");
}

static void
write_refills (const Writing *writing)
{
  const char *json = writing->value ? "\"all\"" : "1";

  put (writing, "amount", writing->as_book ? NULL : json);
}

/* Limits */

static void
put_limit (const Writing *writing, const char *id, int period, int uses)
{
  const GPtrArray *units = writing->game->units;
  g_autofree char *count_path = g_strconcat ("limits.", id, ".count", NULL);
  g_autofree char *per_path = g_strconcat ("limits.", id, ".per", NULL);
  g_autofree char *count = g_strdup_printf ("%d", uses);

  put_text (writing, "limit", id);
  mt_rule_patch_put (writing->patch, count_path, count);
  mt_rule_patch_put_text (
      writing->patch, per_path,
      period <= (int) units->len ? ((const MtUnit *) units->pdata[period - 1])->id : "roll");
}

static void
forget_limit (const Writing *writing, const char *id)
{
  g_autofree char *path = g_strconcat ("limits.", id, NULL);

  mt_rule_patch_put (writing->patch, path, NULL);
}

/* The id of a limit that no other spend or gain has: the book's, or else one made for this. */
static const char *
get_own_limit (const Writing *writing)
{
  const MtLimit *was = mt_rule_setting_get_limit (writing->book, writing->setting);
  g_autofree char *id =
      g_strconcat (writing->setting->subject == MT_SUBJECT_SPEND ? "house-spend-" : "house-gain-",
                   writing->setting->id, NULL);

  return was != NULL && !mt_limit_is_shared (writing->book, was) ? was->id : g_intern_string (id);
}

static void
write_period (const Writing *writing)
{
  const MtLimit *limit = mt_rule_setting_get_limit (writing->game, writing->setting);
  const MtLimit *was = mt_rule_setting_get_limit (writing->book, writing->setting);
  const MtLimit *former = was != NULL ? mt_named_find (writing->game->limits, was->id) : NULL;

  if (writing->value == 0)
    {
      put (writing, "limit", "null");
      forget_limit (writing, get_own_limit (writing));
    }
  else if (limit != NULL)
    put_limit (writing, limit->id, writing->value, limit->count);
  else if (mt_limit_get_period (writing->game, former) == writing->value)
    put (writing, "limit", NULL);
  else
    put_limit (writing, get_own_limit (writing), writing->value, was != NULL ? was->count : 1);
}

static void
write_uses (const Writing *writing)
{
  const MtLimit *limit = mt_rule_setting_get_limit (writing->game, writing->setting);

  put_limit (writing, limit->id, mt_limit_get_period (writing->game, limit), writing->value);
}

static void
write_shared (const Writing *writing)
{
  const MtLimit *limit = mt_rule_setting_get_limit (writing->game, writing->setting);

  put (writing, "limit", NULL);
  forget_limit (writing, get_own_limit (writing));
  if (!writing->value)
    put_limit (writing, get_own_limit (writing), mt_limit_get_period (writing->game, limit),
               limit->count);
}

static gboolean
set_refund (MtChange *change, int value)
{
  const MtCampaignOptionInfo *info = mt_campaign_option_get_info (MT_CAMPAIGN_OPTION_CHANCE_REFUND);

  return mt_command_set_campaign_option (change, info->id, info->values[value]);
}

static void
record (const Writing *writing, const MtRuleSettingState *state)
{
  MtEvent *event = mt_change_record_args (
      writing->change, writing->as_book ? MT_EVENT_HOUSE_RULE_RESET : MT_EVENT_HOUSE_RULE_SET, NULL,
      NULL);

  mt_rule_setting_add_to_event (writing->setting, event);
  mt_event_add (event, state->text != NULL ? MT_TEXT ("before", state->text)
                                           : MT_NUMBER ("before", state->value));
  mt_event_add (event, writing->text != NULL ? MT_TEXT ("after", writing->text)
                                             : MT_NUMBER ("after", writing->value));
}

/* @text is interned. */
static gboolean
set (MtChange *change, MtGameCatalog *catalog, const MtRuleSetting *setting, int value,
     const char *text)
{
  static void (*const writers[MT_N_RULE_SETTING_KINDS]) (const Writing *) = {
    [MT_RULE_SETTING_CONFIRMED] = write_confirmed,
    [MT_RULE_SETTING_SIDES] = write_sides,
    [MT_RULE_SETTING_FACES] = write_faces,
    [MT_RULE_SETTING_SYMBOL] = write_symbol,
    [MT_RULE_SETTING_GIVES] = write_gives,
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
  const Writing writing = { change,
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

  writers[setting->kind](&writing);
  record (&writing, &state);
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
mt_command_reset_rule_settings (MtChange *change, MtGameCatalog *catalog)
{
  return mt_command_clear_house_rules (change, catalog) && set_refund (change, MT_REFUND_ASK);
}
