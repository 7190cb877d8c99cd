#include "dice/notation/mt-notation-term.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

#define PERCENTILE_SIDES 100

/* What a modifier sets. A term may set each once, but keep and drop any number of times. */
typedef enum
{
  ROLE_NONE,
  ROLE_KEEP,
  ROLE_EXPLODE,
  ROLE_REROLL,
  ROLE_SUCCESS,
  ROLE_FAILURE,
  ROLE_MINIMUM,
  ROLE_MAXIMUM,
  N_ROLES,
} Role;

typedef struct
{
  MtLexer *lexer;
  MtDiceGroup *group;
  MtSpan modifiers[N_ROLES]; /* empty until given */
  gboolean drops;            /* which dice stay depends on how many there are */
  int dropped_low;
  int dropped_high;
} Term;

static Role
get_role (MtTokenKind kind)
{
  switch (kind)
    {
    case MT_TOKEN_KEEP_HIGHEST:
    case MT_TOKEN_KEEP_LOWEST:
    case MT_TOKEN_DROP_HIGHEST:
    case MT_TOKEN_DROP_LOWEST:
      return ROLE_KEEP;
    case MT_TOKEN_MINIMUM:
      return ROLE_MINIMUM;
    case MT_TOKEN_MAXIMUM:
      return ROLE_MAXIMUM;
    case MT_TOKEN_EXPLODE:
    case MT_TOKEN_X:
    case MT_TOKEN_COMPOUND:
      return ROLE_EXPLODE;
    case MT_TOKEN_REROLL_ONCE:
    case MT_TOKEN_REROLL_REPEATEDLY:
    case MT_TOKEN_BARE_R:
      return ROLE_REROLL;
    case MT_TOKEN_TARGET:
    case MT_TOKEN_COUNT_SUCCESSES:
    case MT_TOKEN_EQUALS:
    case MT_TOKEN_AT_LEAST:
    case MT_TOKEN_AT_MOST:
    case MT_TOKEN_BARE_GREATER:
    case MT_TOKEN_BARE_LESS:
      return ROLE_SUCCESS;
    case MT_TOKEN_F:
      return ROLE_FAILURE;
    default:
      return ROLE_NONE;
    }
}

/* A "d" drops dice only if it touches the term: "4d6 d2" has rather lost its plus. */
static Role
get_next_role (const MtLexer *lexer)
{
  if (lexer->token.kind == MT_TOKEN_D
      && g_ascii_tolower (lexer->text[lexer->token.span.start]) == 'd'
      && lexer->token.span.start == lexer->taken.end
      && g_ascii_isdigit (lexer->text[lexer->token.span.end]))
    return ROLE_KEEP;
  return get_role (lexer->token.kind);
}

static gboolean
is_comparison (MtTokenKind kind)
{
  return get_role (kind) == ROLE_SUCCESS && kind != MT_TOKEN_TARGET
         && kind != MT_TOKEN_COUNT_SUCCESSES;
}

static gboolean
has_modifier (const Term *term, Role role)
{
  return term->modifiers[role].end > 0;
}

static gboolean
parse_count (Term *term, const MtToken *count, GError **error)
{
  g_autofree char *word = NULL;

  term->group->count = count != NULL ? count->number : 1;
  if (count == NULL || (count->number >= 1 && count->number <= MT_MAX_DICE))
    return TRUE;

  word = mt_lexer_blame (term->lexer, count->span);
  return mt_fail (error, MT_ERROR_INPUT, _ ("The number of dice must be from 1 to %d, not “%s”."),
                  MT_MAX_DICE, word);
}

static gboolean
parse_sides (Term *term, GError **error)
{
  MtLexer *lexer = term->lexer;
  MtDiceGroup *group = term->group;
  g_autofree char *word = NULL;

  group->fudge = mt_lexer_accept (lexer, MT_TOKEN_F);
  if (group->fudge)
    group->sides = MT_FUDGE_SIDES;
  else if (mt_lexer_accept (lexer, MT_TOKEN_PERCENT))
    group->sides = PERCENTILE_SIDES;
  else if (lexer->token.kind == MT_TOKEN_NUMBER)
    group->sides = mt_lexer_take (lexer).number;
  else
    return mt_lexer_fail_unexpected (lexer, error);

  if (group->sides >= 1 && group->sides <= MT_MAX_SIDES)
    return TRUE;

  word = mt_lexer_blame (lexer, lexer->taken);
  return mt_fail (error, MT_ERROR_INPUT, _ ("The number of sides must be from 1 to %d, not “%s”."),
                  MT_MAX_SIDES, word);
}

/* Reads "3", "=3", ">=3" or "<=3". */
static gboolean
parse_faces (Term *term, MtFaceRange *range, GError **error)
{
  MtLexer *lexer = term->lexer;
  const MtToken sign = lexer->token;
  const int sides = term->group->sides;
  g_autofree char *word = NULL;
  int face = 0;

  if (sign.kind == MT_TOKEN_BARE_GREATER || sign.kind == MT_TOKEN_BARE_LESS)
    {
      lexer->fault = sign.span;
      return mt_fail (
          error, MT_ERROR_INPUT,
          sign.kind == MT_TOKEN_BARE_GREATER
              ? _ ("Dice tools disagree on “>”. Write “>=” and the lowest face that you mean.")
              : _ ("Dice tools disagree on “<”. Write “<=” and the highest face that you mean."));
    }

  if (is_comparison (sign.kind))
    mt_lexer_take (lexer);
  if (lexer->token.kind != MT_TOKEN_NUMBER)
    return mt_lexer_fail_unexpected (lexer, error);

  face = mt_lexer_take (lexer).number;
  range->from = sign.kind == MT_TOKEN_AT_MOST ? 1 : face;
  range->to = sign.kind == MT_TOKEN_AT_LEAST ? sides : face;
  if (face >= 1 && face <= sides)
    return TRUE;

  word = mt_lexer_blame (lexer, lexer->taken);
  return mt_fail (error, MT_ERROR_INPUT, _ ("A d%d cannot show “%s”."), sides, word);
}

static gboolean
parse_keep (Term *term, GError **error)
{
  MtLexer *lexer = term->lexer;
  MtDiceGroup *group = term->group;
  const MtToken modifier = mt_lexer_take (lexer);
  const int number = lexer->token.kind == MT_TOKEN_NUMBER ? mt_lexer_take (lexer).number : 1;
  const gboolean keeps =
      modifier.kind == MT_TOKEN_KEEP_HIGHEST || modifier.kind == MT_TOKEN_KEEP_LOWEST;
  const gboolean highest =
      modifier.kind != MT_TOKEN_KEEP_LOWEST && modifier.kind != MT_TOKEN_DROP_HIGHEST;
  const int left = group->count - term->dropped_low - term->dropped_high;
  const int kept = keeps ? number : left - number;
  g_autofree char *word = NULL;

  term->drops |= !keeps || has_modifier (term, ROLE_KEEP);
  *(highest ? &term->dropped_low : &term->dropped_high) += left - kept;
  group->keep = term->dropped_low > 0 || (highest && term->dropped_high == 0) ? MT_KEEP_HIGHEST
                                                                              : MT_KEEP_LOWEST;
  group->skip_count = group->keep == MT_KEEP_HIGHEST ? term->dropped_high : 0;
  group->keep_count = kept + group->skip_count;
  if (kept >= 1 && kept <= left)
    return TRUE;

  word = mt_lexer_blame (lexer, mt_lexer_get_span_since (lexer, modifier.span.start));
  if (kept < 1)
    return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” would leave no dice."), word);
  return mt_fail (error, MT_ERROR_INPUT,
                  ngettext ("“%s” keeps more than the %d die that is thrown.",
                            "“%s” keeps more than the %d dice that are thrown.", left),
                  word, left);
}

static gboolean
parse_explode (Term *term, GError **error)
{
  MtLexer *lexer = term->lexer;
  const MtToken modifier = mt_lexer_take (lexer);

  term->group->compounds = modifier.kind == MT_TOKEN_COMPOUND;
  if (modifier.kind == MT_TOKEN_X && lexer->token.kind == MT_TOKEN_NUMBER)
    {
      lexer->fault = modifier.span;
      return mt_fail (
          error, MT_ERROR_INPUT,
          _ ("Dice tools disagree on “x” before a number. Write “*” to multiply, or “!” to explode."));
    }
  if (lexer->token.kind == MT_TOKEN_NUMBER || is_comparison (lexer->token.kind))
    return parse_faces (term, &term->group->again, error);

  term->group->again = (MtFaceRange){ term->group->sides, term->group->sides };
  return TRUE;
}

/* Reads the one face after "t", "min" or "max". */
static gboolean
parse_face (Term *term, int *face, GError **error)
{
  MtFaceRange range = { 0 };

  mt_lexer_take (term->lexer);
  if (term->lexer->token.kind != MT_TOKEN_NUMBER)
    return mt_lexer_fail_unexpected (term->lexer, error);
  if (!parse_faces (term, &range, error))
    return FALSE;
  *face = range.from;
  return TRUE;
}

static gboolean
parse_reroll (Term *term, GError **error)
{
  const MtToken modifier = mt_lexer_take (term->lexer);
  g_autofree char *word = NULL;

  term->group->reroll_repeats = modifier.kind == MT_TOKEN_REROLL_REPEATEDLY;
  if (modifier.kind != MT_TOKEN_BARE_R)
    return parse_faces (term, &term->group->reroll, error);

  word = mt_lexer_blame (term->lexer, modifier.span);
  return mt_fail (
      error, MT_ERROR_INPUT,
      _ ("Dice tools disagree on “%s”. Write “ro” to reroll once, or “rr” to keep rerolling."),
      word);
}

static gboolean
parse_modifier (Term *term, Role role, GError **error)
{
  if (role == ROLE_KEEP)
    return parse_keep (term, error);
  if (role == ROLE_EXPLODE)
    return parse_explode (term, error);
  if (role == ROLE_REROLL)
    return parse_reroll (term, error);
  if (role == ROLE_FAILURE)
    {
      mt_lexer_take (term->lexer);
      return parse_faces (term, &term->group->failure, error);
    }
  if (role == ROLE_MINIMUM || role == ROLE_MAXIMUM)
    return parse_face (term, role == ROLE_MINIMUM ? &term->group->lowest : &term->group->highest,
                       error);

  term->group->reading = MT_READING_COUNT;
  term->group->success.to = term->group->sides;
  if (term->lexer->token.kind == MT_TOKEN_TARGET)
    return parse_face (term, &term->group->success.from, error);
  mt_lexer_accept (term->lexer, MT_TOKEN_COUNT_SUCCESSES);
  return parse_faces (term, &term->group->success, error);
}

/* Whether the next token, which has @role, may modify the term. */
static gboolean
check_modifier_fits (Term *term, Role role, GError **error)
{
  g_autofree char *word = NULL;

  if (role == ROLE_KEEP || (!has_modifier (term, role) && !term->group->fudge))
    return TRUE;

  word = mt_lexer_blame (term->lexer, term->lexer->token.span);
  if (has_modifier (term, role))
    return mt_fail (error, MT_ERROR_INPUT, _ ("These dice already have a rule like “%s”."), word);
  return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” does not work on Fudge dice."), word);
}

static gboolean
fail_endless (Term *term, Role role, GError **error)
{
  g_autofree char *word = mt_lexer_blame (term->lexer, term->modifiers[role]);

  return mt_fail (error, MT_ERROR_INPUT,
                  _ ("“%s” takes in every face, so the roll would never end."), word);
}

static gboolean
check_whole_term (Term *term, GError **error)
{
  const MtDiceGroup *group = term->group;
  g_autofree char *word = NULL;

  if (mt_face_range_count (group->again, group->sides) == group->sides)
    return fail_endless (term, ROLE_EXPLODE, error);
  if (group->reroll_repeats && mt_face_range_count (group->reroll, group->sides) == group->sides)
    return fail_endless (term, ROLE_REROLL, error);

  if (has_modifier (term, ROLE_FAILURE) && !has_modifier (term, ROLE_SUCCESS))
    {
      word = mt_lexer_blame (term->lexer, term->modifiers[ROLE_FAILURE]);
      return mt_fail (error, MT_ERROR_INPUT,
                      _ ("“%s” needs successes to take from, as in “5d10>=8f1”."), word);
    }
  if (group->highest > 0 && group->lowest > group->highest)
    {
      word = mt_lexer_blame (term->lexer, term->modifiers[ROLE_MAXIMUM]);
      return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” is below the minimum."), word);
    }
  if (group->compounds && has_modifier (term, ROLE_SUCCESS))
    {
      term->lexer->fault = term->modifiers[ROLE_EXPLODE];
      return mt_fail (
          error, MT_ERROR_INPUT,
          _ ("“!!” adds dice up, so they cannot be counted. Write “!”, as in “5d10>=8!”."));
    }
  if (term->drops && has_modifier (term, ROLE_EXPLODE) && !group->compounds)
    {
      word = mt_lexer_blame (term->lexer, term->modifiers[ROLE_KEEP]);
      return mt_fail (
          error, MT_ERROR_INPUT,
          _ ("“%s” does not work on exploding dice. Say how many to keep, with “kh” or “kl”."),
          word);
    }
  return TRUE;
}

gboolean
mt_notation_term_parse (MtLexer *lexer, const MtToken *count, MtDiceGroup *group, GError **error)
{
  Term term = { .lexer = lexer, .group = group };

  *group = (MtDiceGroup){ .reading = MT_READING_SUM };
  mt_lexer_take (lexer);
  if (!parse_count (&term, count, error) || !parse_sides (&term, error))
    return FALSE;

  while (get_next_role (lexer) != ROLE_NONE)
    {
      const Role role = get_next_role (lexer);
      const gsize start = lexer->token.span.start;

      if (!check_modifier_fits (&term, role, error) || !parse_modifier (&term, role, error))
        return FALSE;
      term.modifiers[role] = mt_lexer_get_span_since (lexer, start);
    }
  return check_whole_term (&term, error);
}

static void
format_comparison (MtFaceRange range, int sides, GString *spelling)
{
  if (range.to == sides)
    g_string_append_printf (spelling, ">=%d", range.from);
  else
    g_string_append_printf (spelling, "%s%d", range.from == 1 ? "<=" : "=", range.to);
}

static void
format_modifier (const char *name, MtFaceRange range, int sides, GString *spelling)
{
  if (mt_face_range_count (range, sides) == 0)
    return;

  g_string_append (spelling, name);
  if (range.from == range.to)
    g_string_append_printf (spelling, "%d", range.from);
  else
    format_comparison (range, sides, spelling);
}

void
mt_notation_term_format (const MtDiceGroup *group, GString *spelling)
{
  if (group->fudge)
    g_string_append_printf (spelling, "%ddF", group->count);
  else
    g_string_append_printf (spelling, "%dd%d", group->count, group->sides);

  format_modifier (group->reroll_repeats ? "rr" : "ro", group->reroll, group->sides, spelling);

  if (group->lowest > 0)
    g_string_append_printf (spelling, "min%d", group->lowest);
  if (group->highest > 0)
    g_string_append_printf (spelling, "max%d", group->highest);

  /* Successes come before the "!", which would take their comparison for its own. */
  if (group->reading == MT_READING_COUNT)
    format_comparison (group->success, group->sides, spelling);
  format_modifier ("f", group->failure, group->sides, spelling);

  if (group->again.from == group->sides)
    g_string_append (spelling, group->compounds ? "!!" : "!");
  else
    format_modifier (group->compounds ? "!!" : "!", group->again, group->sides, spelling);

  if (group->keep != MT_KEEP_ALL)
    g_string_append_printf (spelling, "%s%d", group->keep == MT_KEEP_HIGHEST ? "kh" : "kl",
                            group->keep_count);
  if (group->skip_count > 0)
    g_string_append_printf (spelling, "dh%d", group->skip_count);
}
