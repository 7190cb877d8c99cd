/* Reads a typed pool into its terms. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"

#define DIGITS "0123456789"
#define DIE_LETTERS "dw"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
} Scope;

static gboolean
read_count (const char *word, gsize digits, int *count, GError **error)
{
  g_autofree char *number = g_strndup (word, digits);

  *count = 1;
  if (digits == 0 || mt_text_parse_int (number, 0, MT_MAX_TRAIT_VALUE, count, NULL))
    return TRUE;
  return mt_fail (error, MT_ERROR_INPUT,
                  _ ("“%s” is too large: a pool holds at most %d dice, and no number above %d."),
                  number, MT_MAX_DICE, MT_MAX_TRAIT_VALUE);
}

static const MtDieKind *
match_die_kind (const MtGame *game, const char *word, gboolean counted, gboolean translated)
{
  const MtDieKind *found = NULL;
  int matches = 0;

  MT_EACH (const MtDieKind, kind, game->dice.kinds)
    {
      g_autofree char *label = mt_text_to_id (translated ? kind->label : kind->file_label);
      g_autofree char *bare = g_str_to_ascii (label, "C");
      const char *other = translated ? bare : kind->id;

      if (g_str_equal (other, word) || g_str_equal (label, word))
        return kind;
      if (counted && *word != '\0'
          && (g_str_has_prefix (other, word) || g_str_has_prefix (label, word)))
        {
          found = kind;
          matches++;
        }
    }
  return matches == 1 ? found : NULL;
}

/* Reads "ability", "ability dice" or "abil". Only after a count is a prefix enough, as a bare
 * one may be meant for a trait. */
static const MtDieKind *
find_die_kind (const MtGame *game, const char *typed, gboolean counted, gboolean translated)
{
  g_autofree char *word = mt_text_to_id (typed);

  if (g_str_has_suffix (word, "-dice") || g_str_has_suffix (word, "-die"))
    *strrchr (word, '-') = '\0';
  return match_die_kind (game, word, counted, translated);
}

static gboolean
has_label (const MtNamed *named, const char *id)
{
  g_autofree char *label = mt_text_to_id (named->label);
  g_autofree char *file_label = mt_text_to_id (named->file_label);

  return g_str_equal (named->id, id) || g_str_equal (label, id) || g_str_equal (file_label, id);
}

/* Finds a standard roll by its id after MT_STANDARD_ROLL_SIGN, or else by its whole id or label
 * unless a trait has that name. */
static const MtStandardRoll *
find_standard_roll (const Scope *scope, const char *word)
{
  const GPtrArray *rolls = scope->campaign->game->standard_rolls;
  g_autofree char *id = NULL;
  const MtTrait *trait = NULL;

  if (g_str_has_prefix (word, MT_STANDARD_ROLL_SIGN))
    return mt_named_find (rolls, word + 1);
  id = mt_text_to_id (word);
  MT_EACH (const MtStandardRoll, roll, rolls)
    if (has_label ((const MtNamed *) roll, id))
      {
        trait = mt_traits_look_up (scope->campaign, scope->character, word, NULL);
        return trait != NULL && (trait->home != NULL || has_label ((const MtNamed *) trait, id))
                   ? NULL
                   : roll;
      }
  return NULL;
}

/* Reads "Rouse Check", "Degeneration 7" or "@degeneration:7". Returns whether @word is one. */
static gboolean
read_standard_roll (const Scope *scope, const char *word, MtPoolTerm *term)
{
  g_auto (GStrv) parts = NULL;

  term->standard = find_standard_roll (scope, word);
  if (term->standard != NULL)
    return TRUE;
  if (scope->campaign->game->standard_rolls->len == 0 || !g_ascii_isdigit (word[strlen (word) - 1]))
    return FALSE;
  parts = g_regex_split_simple ("[ :]([0-9]{1,4})$", word, 0, 0);
  if (parts[1] == NULL || mt_traits_look_up (scope->campaign, scope->character, word, NULL) != NULL)
    return FALSE;
  term->standard = find_standard_roll (scope, parts[0]);
  term->number = (int) g_ascii_strtoll (parts[1], NULL, 10);
  return term->standard != NULL;
}

static gboolean
check_level (const MtPoolTerm *term, GError **error)
{
  const MtStandardRoll *roll = term->standard;

  if (roll->levels == 0)
    return term->number == 0
           || mt_fail (error, MT_ERROR_INPUT, _ ("“%s” takes no level."), roll->label);
  return (term->number >= 1 && term->number <= roll->levels)
         /* Translators: as in “Degeneration needs a level (Sin) from 1 to 10.” */
         || mt_fail (error, MT_ERROR_INPUT, _ ("“%s” needs a level (%s) from 1 to %d."),
                     roll->label, roll->level_label, roll->levels);
}

/* The entry with a rating that @word names in full, unless a trait has that name. */
static const MtEntry *
find_rated_entry (const Scope *scope, const char *word)
{
  const MtEntry *entry =
      scope->character != NULL
          ? mt_entries_find_named (scope->character->entries, word, scope->campaign->game)
          : NULL;
  const MtTrait *trait = NULL;
  g_autofree char *id = NULL;

  if (entry == NULL || entry->rating == 0)
    return NULL;
  trait = mt_traits_look_up (scope->campaign, scope->character, word, NULL);
  id = mt_text_to_id (word);
  return trait != NULL
                 && (has_label ((const MtNamed *) trait, id)
                     || mt_text_list_has (trait->short_forms, id))
             ? NULL
             : entry;
}

static gboolean
read_term (const Scope *scope, const char *word, MtPoolTerm *term, GError **error)
{
  const MtGame *game = scope->campaign->game;
  const gsize digits = strspn (word, DIGITS);
  const char *rest = word + digits + strspn (word + digits, " ");

  if (*rest == '\0')
    {
      term->kind = MT_POOL_TERM_NUMBER;
      return read_count (word, digits, &term->number, error);
    }

  if (strchr (DIE_LETTERS, g_ascii_tolower (rest[0])) != NULL && rest[1] != '\0'
      && rest[1 + strspn (rest + 1, DIGITS)] == '\0')
    {
      term->kind = MT_POOL_TERM_DICE;
      if (game->dice.pool_is_dice)
        return mt_fail (error, MT_ERROR_INPUT, _ ("A pool in this game cannot hold “%s”."), word);
      if (!mt_text_parse_int (rest + 1, 2, MT_MAX_SIDES, &term->sides, NULL))
        return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” is no die: a die has 2 to %d sides."), word,
                        MT_MAX_SIDES);
      return read_count (word, digits, &term->number, error);
    }

  term->die_kind = find_die_kind (game, rest, digits > 0, FALSE);
  if (term->die_kind == NULL && game->dice.kinds->len > 0
      && mt_traits_look_up (scope->campaign, scope->character, word, NULL) == NULL)
    term->die_kind = find_die_kind (game, rest, digits > 0, TRUE);
  if (term->die_kind != NULL)
    {
      term->kind = MT_POOL_TERM_KIND_OF_DICE;
      return read_count (word, digits, &term->number, error);
    }

  term->entry = find_rated_entry (scope, word);
  if (term->entry != NULL)
    {
      term->kind = MT_POOL_TERM_RATING;
      term->number = term->entry->on ? term->entry->rating : 0;
      term->entry_label = mt_entry_get_label (term->entry, game);
      return TRUE;
    }

  term->kind =
      read_standard_roll (scope, word, term) ? MT_POOL_TERM_STANDARD_ROLL : MT_POOL_TERM_TRAIT;
  if (term->standard == NULL)
    term->trait = mt_traits_look_up (scope->campaign, scope->character, word, error);
  if (term->standard != NULL ? !check_level (term, error) : term->trait == NULL)
    return FALSE;
  if (scope->character == NULL)
    return mt_fail (error, MT_ERROR_INPUT, _ ("A nameless opponent has no “%s”: give a number."),
                    word);
  return TRUE;
}

/* A hyphen between two words joins them if together they start the name of a trait, a standard
 * roll or a rated entry, as in "animal-ken"; any other is a minus. */
static gboolean
joins (const Scope *scope, const GPtrArray *traits, const char *start, const char *hyphen)
{
  const MtGame *game = scope->campaign->game;
  g_autofree char *text = g_strndup (start, hyphen + 1 + strcspn (hyphen + 1, "+-:") - start);
  g_autofree char *id = mt_text_to_id (text);

  if (hyphen[-1] == ' ' || hyphen[1] == ' ' || strchr ("+-", hyphen[1]) != NULL)
    return FALSE;

  MT_EACH (const MtTrait, trait, traits)
    {
      g_autofree char *label = mt_text_to_id (trait->file_label);

      if (g_str_has_prefix (trait->id, id) || g_str_has_prefix (label, id)
          || mt_text_list_has (trait->short_forms, id) || mt_trait_has_local_start (trait, id)
          || mt_text_list_has (trait->local_short_forms, id))
        return TRUE;
    }
  MT_EACH (const MtStandardRoll, roll, game->standard_rolls)
    {
      g_autofree char *label = mt_text_to_id (roll->label);

      if (g_str_has_prefix (roll->id, id) || g_str_has_prefix (label, id))
        return TRUE;
    }
  for (guint i = 0; scope->character != NULL && i < scope->character->entries->len; i++)
    {
      const MtEntry *entry = mt_items_get (scope->character->entries, i);
      g_autofree char *label = mt_text_to_id (mt_entry_get_label (entry, game));

      if (entry->rating > 0 && g_str_has_prefix (label, id))
        return TRUE;
    }
  return FALSE;
}

/* A standard roll that is only a name for some traits becomes those traits. */
static gboolean
append_term (const Scope *scope, GArray *terms, const MtPoolTerm *term, GError **error)
{
  const MtStandardRoll *roll = term->standard;

  if (roll != NULL && roll->traits == NULL
      && (term->negative || mt_dice_pool_get_standard (terms) != NULL))
    return mt_fail (
        error, MT_ERROR_INPUT,
        _ ("“%s” is a roll of its own, so it cannot be taken from a pool or added to another roll."),
        roll->label);
  if (roll == NULL || roll->traits == NULL)
    g_array_append_vals (terms, term, 1);
  else
    for (const char *const *id = roll->traits; *id != NULL; id++)
      g_array_append_vals (
          terms,
          &(MtPoolTerm){ MT_POOL_TERM_TRAIT, term->negative,
                         .trait = mt_traits_find (scope->campaign, scope->character, *id) },
          1);
  return TRUE;
}

GArray *
mt_dice_pool_parse (const MtCampaign *campaign, const MtCharacter *character, const char *text,
                    GError **error)
{
  const Scope scope = { campaign, character };
  g_autofree char *line = mt_text_clean_line (text, MT_MAX_POOL_LENGTH, error);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (MtPoolTerm));
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  g_autoptr (GString) pool = g_string_new (line);

  if (line == NULL)
    return NULL;
  g_string_replace (pool, "−", " - ", 0);
  g_string_replace (pool, "–", " - ", 0);

  for (const char *at = pool->str; *at != '\0';)
    {
      g_autofree char *word = NULL;
      const char *end = NULL;
      MtPoolTerm term = { .negative = FALSE };

      for (; *at == '+' || *at == '-' || *at == ' '; at++)
        term.negative ^= *at == '-';
      if (*at == '\0')
        {
          g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                       _ ("“%s” ends in a sign with nothing after it."), line);
          return NULL;
        }

      end = at + strcspn (at, "+-");
      while (*end == '-' && joins (&scope, traits, at, end))
        end += 1 + strcspn (end + 1, "+-");
      word = g_strstrip (g_strndup (at, end - at));
      if (!read_term (&scope, word, &term, error) || !append_term (&scope, terms, &term, error))
        return NULL;
      at = end;
    }
  return g_steal_pointer (&terms);
}
