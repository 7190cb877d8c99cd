#include "campaign/values/mt-dice-pool.h"

#include "base/mt-each.h"

/* With @by_id, an extra trait keeps its label if a @game is given to tell it by. */
static char *
format (const GArray *terms, gboolean by_id, const MtGame *game)
{
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    {
      if (text->len > 0)
        g_string_append (text, term->negative ? " − " : " + ");
      else if (term->negative)
        g_string_append (text, "−");

      switch (term->kind)
        {
        case MT_POOL_TERM_NUMBER:
          g_string_append_printf (text, "%d", term->number);
          break;
        case MT_POOL_TERM_TRAIT:
          g_string_append (
              text,
              by_id && (game == NULL || g_hash_table_contains (game->traits_by_id, term->trait->id))
                  ? term->trait->id
                  : term->trait->label);
          break;
        case MT_POOL_TERM_DICE:
          g_string_append_printf (text, "%dd%d", term->number, term->sides);
          break;
        case MT_POOL_TERM_KIND_OF_DICE:
          g_string_append_printf (text, "%d %s", term->number,
                                  by_id ? term->die_kind->id : term->die_kind->label);
          break;
        case MT_POOL_TERM_STANDARD_ROLL:
          g_string_append_printf (text, "%s%s", by_id ? MT_STANDARD_ROLL_SIGN : "",
                                  by_id ? term->standard->id : term->standard->label);
          if (term->number > 0)
            g_string_append_printf (text, by_id ? ":%d" : " %d", term->number);
          break;
        case MT_POOL_TERM_RATING:
          g_string_append (text, by_id ? term->entry->label : term->entry_label);
          break;
        }
    }
  return g_string_free (text, FALSE);
}

char *
mt_dice_pool_format (const GArray *terms)
{
  return format (terms, FALSE, NULL);
}

char *
mt_dice_pool_format_ids (const GArray *terms)
{
  return format (terms, TRUE, NULL);
}

char *
mt_dice_pool_format_record (const GArray *terms, const MtGame *game)
{
  return format (terms, TRUE, game);
}

static gboolean
word_id (const GMatchInfo *match, GString *text, gpointer data)
{
  const MtGame *game = data;
  g_autofree char *count = g_match_info_fetch (match, 1);
  g_autofree char *id = g_match_info_fetch (match, 2);
  int level = 0;
  const MtStandardRoll *roll = mt_standard_roll_from_word (id, game, &level);

  g_string_append (text, count);
  if (roll != NULL && level > 0)
    g_string_append_printf (text, "%s %d", roll->label, level);
  else if (roll != NULL)
    g_string_append (text, roll->label);
  else
    g_string_append (text,
                     mt_named_get_label (*count != '\0' ? game->dice.kinds : game->traits, id));
  return FALSE;
}

char *
mt_dice_pool_describe_record (const char *record, const MtGame *game)
{
  g_autoptr (GRegex) terms =
      g_regex_new ("(?:^(?!−)|(?<=^−)|(?<=[+−] ))([0-9]+ |)([^ ]+)(?= [+−] |$)", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (record, -1);

  return g_regex_replace_eval (terms, valid, -1, 0, 0, word_id, (gpointer) game, NULL);
}

char *
mt_dice_pool_reformat (const MtCampaign *campaign, const MtCharacter *character, const char *text)
{
  g_autoptr (GArray) terms = mt_dice_pool_parse (campaign, character, text, NULL);

  g_autofree char *ids = terms != NULL ? mt_dice_pool_format_ids (terms) : NULL;
  g_autofree char *words = terms != NULL ? mt_dice_pool_format (terms) : NULL;
  g_autofree char *meaning =
      terms != NULL ? mt_dice_pool_reformat_ids (campaign, character, words) : NULL;

  /* A trait of the user's may have taken the name that another has in this language. */
  return terms != NULL && g_str_equal (meaning, ids) ? g_steal_pointer (&words) : g_strdup (text);
}

char *
mt_dice_pool_reformat_ids (const MtCampaign *campaign, const MtCharacter *character,
                           const char *text)
{
  g_autoptr (GArray) terms = mt_dice_pool_parse (campaign, character, text, NULL);

  return terms != NULL ? mt_dice_pool_format_ids (terms) : g_strdup (text);
}

const MtStandardRoll *
mt_dice_pool_get_standard (const GArray *terms)
{
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_STANDARD_ROLL)
      return term->standard;
  return NULL;
}

char *
mt_dice_pool_format_standard (const MtStandardRoll *roll, int level)
{
  return level != 0 ? g_strdup_printf (MT_STANDARD_ROLL_SIGN "%s:%d", roll->id, level)
                    : g_strconcat (MT_STANDARD_ROLL_SIGN, roll->id, NULL);
}

gboolean
mt_dice_pool_has_trait (const GArray *terms, const char *id)
{
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_TRAIT && term->trait->id == id)
      return TRUE;
  return FALSE;
}

static const char *
section_of (const MtTrait *trait)
{
  return trait->group != NULL ? trait->group->section : NULL;
}

void
mt_dice_pool_toggle_trait (GArray *terms, const MtTrait *trait, const MtGame *game)
{
  const MtPoolTerm added = { .kind = MT_POOL_TERM_TRAIT, .trait = trait };
  MtPoolTerm *neighbour = NULL;
  guint after_traits = 0;
  int named = 0;

  for (guint i = 0; i < terms->len; i++)
    {
      MtPoolTerm *term = &g_array_index (terms, MtPoolTerm, i);

      if (term->kind != MT_POOL_TERM_TRAIT)
        continue;
      if (term->trait->id == trait->id)
        {
          g_array_remove_index (terms, i);
          return;
        }
      if (section_of (term->trait) == section_of (trait))
        neighbour = term;
      after_traits = i + 1;
      named++;
    }

  if (neighbour != NULL && (named >= 2 || !game->dice.pool_is_dice))
    *neighbour = added;
  else
    g_array_insert_val (terms, after_traits, added);
}

static gboolean
counts (const MtPoolTerm *term, const MtDieKind *kind)
{
  return kind != NULL ? term->kind == MT_POOL_TERM_KIND_OF_DICE && term->die_kind == kind
                      : term->kind == MT_POOL_TERM_NUMBER;
}

int
mt_dice_pool_get_number (const GArray *terms, const MtDieKind *kind)
{
  int number = 0;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (counts (term, kind))
      number += term->negative ? -term->number : term->number;
  return number;
}

void
mt_dice_pool_set_number (GArray *terms, const MtDieKind *kind, int number)
{
  const MtPoolTerm term = { .kind = kind != NULL ? MT_POOL_TERM_KIND_OF_DICE : MT_POOL_TERM_NUMBER,
                            .negative = number < 0,
                            .number = ABS (number),
                            .die_kind = kind };
  guint place = terms->len;

  for (guint i = terms->len; i-- > 0;)
    if (counts (&g_array_index (terms, MtPoolTerm, i), kind))
      {
        g_array_remove_index (terms, i);
        place = i;
      }
  if (number != 0)
    g_array_insert_val (terms, place, term);
}
