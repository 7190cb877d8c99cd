#include "game/mt-entry-effect-syntax.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

#define AGAINST "against:"
#define FAIL "fail"

/* @typed on one line, with plain signs. */
static char *
clean (const char *typed, GError **error)
{
  g_autofree char *line =
      mt_text_clean_line (typed != NULL ? typed : "", MT_MAX_FORMULA_LENGTH, error);
  GString *text = NULL;

  if (line == NULL)
    return NULL;
  text = g_string_new (line);
  g_string_replace (text, "−", "-", 0);
  g_string_replace (text, "×", "*", 0);
  return g_string_free (text, FALSE);
}

static gboolean
is_word (const char *typed, const char *word)
{
  g_autofree char *id = mt_text_to_id (typed);
  g_autofree char *wanted = mt_text_to_id (word);

  return g_str_equal (id, wanted);
}

static const char *
resolve_name (const char *typed, gconstpointer data, GError **error)
{
  const MtEffectVocabulary *vocabulary = data;
  const MtTrait *trait = NULL;

  /* Translators: how many dots a merit has, or how strong a condition is. */
  if (is_word (typed, MT_NAME_RATING) || is_word (typed, _ ("Rating")))
    return MT_NAME_RATING;
  trait = vocabulary->look_up_trait (typed, vocabulary->data, error);
  return trait != NULL ? trait->id : NULL;
}

static gboolean
check_number (const MtEntryEffect *effect, const char *amount, GError **error)
{
  const gboolean sets = effect->kind == MT_ENTRY_EFFECT_SET;
  const int most = effect->kind == MT_ENTRY_EFFECT_ROLLS && *effect->subject != '\0'
                       ? MT_MAX_EFFECT
                       : MT_MAX_TRAIT_VALUE;
  const char *digits = amount + (*amount == '-' && !sets);
  int number = 0;

  return mt_text_parse_int (digits, sets ? 0 : 1, most, &number, NULL)
         || mt_fail (error, MT_ERROR_INPUT, _ ("An amount must be from %d to %d, not “%s”."),
                     sets ? 0 : 1, most, digits);
}

static gboolean
resolve_amount (MtEntryEffect *effect, const MtEffectVocabulary *vocabulary, GError **error)
{
  g_autofree char *line = clean (effect->amount, error);
  const char *amount = line != NULL ? g_strchug (line + (*line == '+')) : NULL;
  g_autofree char *ids = NULL;

  if (amount == NULL)
    return FALSE;
  if (*amount == '\0')
    return mt_fail (error, MT_ERROR_INPUT, _ ("Give an amount."));
  if (g_regex_match_simple ("^-? ?[0-9]*[dw][0-9]+$", amount, G_REGEX_CASELESS, 0))
    return mt_fail (error, MT_ERROR_INPUT, _ ("Dice such as “%s” can be added only to rolls."),
                    amount);
  if (g_regex_match_simple ("^-?[0-9]+$", amount, 0, 0) && !check_number (effect, amount, error))
    return FALSE;
  ids = mt_formula_resolve_names (amount, resolve_name, vocabulary, error);
  effect->amount = g_intern_string (ids);
  return ids != NULL;
}

static gboolean
resolve_dice (MtEntryEffect *effect, const MtGame *game, GError **error)
{
  const MtDieKind *kind = NULL;

  if (mt_text_is_empty (effect->subject))
    effect->subject = "";
  else if ((kind = mt_named_look_up (game->dice.kinds, effect->subject, "", NULL)) != NULL)
    effect->subject = kind->id;
  else if (game->dice.pool_is_dice)
    return mt_fail (error, MT_ERROR_INPUT, _ ("A pool in this game cannot hold “%s”."),
                    effect->subject);
  else if (mt_entry_effect_get_sides (effect) == 0)
    return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” is no die: a die has 2 to %d sides."),
                    effect->subject, MT_MAX_SIDES);
  effect->subject = g_intern_string (effect->subject);
  return TRUE;
}

/* The interned id of the topic that @typed names, or NULL. */
static const char *
resolve_topic (const char *typed, const MtEffectVocabulary *vocabulary, GError **error)
{
  const MtGame *game = vocabulary->game;
  const GPtrArray *const lists[] = { game->dice.options, game->groups };
  const MtStandardRoll *standard = mt_named_look_up (game->standard_rolls, typed, "", NULL);
  const MtTrait *trait = vocabulary->look_up_trait (typed, vocabulary->data, NULL);

  if (trait != NULL && is_word (typed, trait->id))
    return trait->id;
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      const MtNamed *named = mt_named_look_up (lists[i], typed, "", NULL);

      if (named != NULL)
        return named->id;
    }
  MT_EACH (const MtOptionSet, set, game->dice.option_sets)
    {
      g_autofree char *id = g_strconcat (MT_TOPIC_WITHOUT, set->id, NULL);

      if (is_word (typed, id) || is_word (typed, set->none))
        return g_intern_string (id);
    }
  if (standard != NULL)
    return standard->id;
  if (trait == NULL)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                 _ ("“%s” names no trait, group or roll option of this game."), typed);
  return trait != NULL ? trait->id : NULL;
}

static gboolean
resolve_topics (MtEntryEffect *effect, const MtEffectVocabulary *vocabulary, GError **error)
{
  g_autofree char *line = clean (effect->topics, error);
  g_auto (GStrv) words = line != NULL ? g_strsplit (line, ",", -1) : NULL;
  g_autoptr (GString) ids = g_string_new (NULL);

  if (words == NULL)
    return FALSE;
  if (mt_entry_effect_changes_trait (effect) && (*words != NULL || effect->against))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("An effect on a trait always counts. Only one on rolls can be narrowed."));
  for (char **word = words; *word != NULL; word++)
    {
      const char *id = resolve_topic (g_strstrip (*word), vocabulary, error);

      if (id == NULL)
        return FALSE;
      mt_text_append_item (ids, ",", id);
    }
  effect->topics = g_intern_string (ids->str);
  return TRUE;
}

gboolean
mt_entry_effect_can_fail_rolls (const MtGame *game)
{
  return !game->dice.pool_is_dice && !game->dice.needs_standings;
}

gboolean
mt_entry_effect_resolve (MtEntryEffect *effect, const MtEffectVocabulary *vocabulary,
                         GError **error)
{
  const MtGame *game = vocabulary->game;
  const char *subject = effect->subject != NULL ? effect->subject : "";
  const MtNamed *named = NULL;

  if (!resolve_topics (effect, vocabulary, error))
    return FALSE;
  switch (effect->kind)
    {
    case MT_ENTRY_EFFECT_ADD:
    case MT_ENTRY_EFFECT_SET:
      named = (const MtNamed *) vocabulary->look_up_trait (subject, vocabulary->data, error);
      effect->subject = named != NULL ? named->id : NULL;
      return named != NULL && resolve_amount (effect, vocabulary, error);
    case MT_ENTRY_EFFECT_ROLLS:
      return resolve_dice (effect, game, error) && resolve_amount (effect, vocabulary, error);
    case MT_ENTRY_EFFECT_OPTION:
      named =
          mt_named_look_up (game->dice.options, subject,
                            _ ("This game has no roll option “{typed}”. It has: {known}."), error);
      effect->subject = named != NULL ? named->id : NULL;
      effect->amount = "";
      return named != NULL;
    case MT_ENTRY_EFFECT_FAIL:
      break;
    }
  effect->subject = effect->amount = "";
  return mt_entry_effect_can_fail_rolls (game)
         || mt_fail (error, MT_ERROR_INPUT, _ ("In this game only the dice can fail a roll."));
}

void
mt_entry_effect_set_addend (MtEntryEffect *effect, const char *typed, const MtGame *game)
{
  g_autofree char *line = clean (typed, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("^([+-]?) ?([0-9]*) ?(?:[dw]([0-9]+)|(\\pL.*))$",
                                               line != NULL ? line : "", G_REGEX_CASELESS, 0);
  const guint count = g_strv_length (parts);
  g_autofree char *dice = NULL;
  g_autofree char *amount = NULL;

  effect->subject = "";
  effect->amount = g_intern_string (typed);
  if (count < 5)
    return;
  if (*parts[3] != '\0')
    dice = g_strconcat ("d", parts[3], NULL);
  else if (mt_named_look_up (game->dice.kinds, parts[4], "", NULL) != NULL)
    dice = g_strdup (parts[4]);
  else
    return;
  amount = g_strconcat (parts[1], *parts[2] != '\0' ? parts[2] : "1", NULL);
  effect->subject = g_intern_string (dice);
  effect->amount = g_intern_string (amount);
}

/* A hyphen may be part of a trait's name, as in "animal-ken-1". So the sign is the last one, up to
 * the first plus or equals sign, that follows a whole name. NULL if @text has no sign. */
static const char *
find_sign (const char *text, const MtEffectVocabulary *vocabulary)
{
  const char *last = NULL;

  for (const char *at = text + strcspn (text, "+="); at > text; at--)
    {
      g_autofree char *name = g_strndup (text, at - text);

      if (*at == '\0' || strchr ("+-=", *at) == NULL)
        continue;
      if (is_word (name, MT_ALL_ROLLS)
          || vocabulary->look_up_trait (name, vocabulary->data, NULL) != NULL)
        return at;
      if (last == NULL && (*at != '-' || !g_unichar_isalpha (g_utf8_get_char (at + 1))))
        last = at;
    }
  return last;
}

static gboolean
read_change (MtEntryEffect *effect, const char *text, const MtEffectVocabulary *vocabulary,
             GError **error)
{
  const char *sign = find_sign (text, vocabulary);
  g_autofree char *name = sign != NULL ? g_strndup (text, sign - text) : NULL;

  if (sign == NULL)
    return mt_fail (
        error, MT_ERROR_INPUT,
        _ ("“%s” is no effect. Write TRAIT+N, TRAIT-N, TRAIT=N, rolls+N or a roll option."), text);
  effect->kind = *sign == '=' ? MT_ENTRY_EFFECT_SET : MT_ENTRY_EFFECT_ADD;
  effect->subject = g_intern_string (name);
  effect->amount = g_intern_string (sign + (*sign == '='));
  if (*sign != '=' && is_word (name, MT_ALL_ROLLS))
    {
      effect->kind = MT_ENTRY_EFFECT_ROLLS;
      mt_entry_effect_set_addend (effect, sign, vocabulary->game);
    }
  return TRUE;
}

gboolean
mt_entry_effect_read (MtEntryEffect *effect, const char *typed,
                      const MtEffectVocabulary *vocabulary, GError **error)
{
  g_autofree char *line = clean (typed, error);
  char *text = line;
  char *topics = line != NULL ? strrchr (line, '@') : NULL;

  if (line == NULL)
    return FALSE;
  *effect =
      (MtEntryEffect){ .against = g_ascii_strncasecmp (line, AGAINST, strlen (AGAINST)) == 0 };
  if (effect->against)
    text += strlen (AGAINST);
  if (topics != NULL)
    {
      *topics = '\0';
      effect->topics = g_intern_string (topics + 1);
    }

  if (strpbrk (text, "+=") == NULL
      && mt_named_look_up (vocabulary->game->dice.options, text, "", NULL) != NULL)
    {
      effect->kind = MT_ENTRY_EFFECT_OPTION;
      effect->subject = g_intern_string (text);
    }
  else if (is_word (text, FAIL))
    effect->kind = MT_ENTRY_EFFECT_FAIL;
  else if (!read_change (effect, text, vocabulary, error))
    return FALSE;
  return mt_entry_effect_resolve (effect, vocabulary, error);
}
