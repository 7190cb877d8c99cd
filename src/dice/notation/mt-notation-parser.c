/* sum     = [ "+" ] product { ( "+" | "-" ) product }
 * product = factor { "*" factor | "/" number }
 * factor  = [ "-" ] operand
 * operand = number | dice term | "(" sum ")"
 *
 * Each parse function returns NULL after it has set the error. */

#include "dice/notation/mt-notation-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/mt-error.h"
#include "dice/notation/mt-notation-term.h"
#include "dice/odds/mt-group-odds.h"

/* Exploding dice are taken to go no further than they do once in two to this power of throws. */
#define RARITY_BITS 64

typedef struct
{
  MtLexer lexer;
  MtNotation *notation;
  int depth;
  double extra_dice;
} Parser;

static const MtNode *parse_sum (Parser *parser, gboolean subtracted, GError **error);

static const MtNode *
add_node (Parser *parser, const MtNode *node)
{
  MtNode *copy = g_memdup2 (node, sizeof *node);

  g_ptr_array_add (parser->notation->nodes, copy);
  return copy;
}

static const MtNode *
add_number (Parser *parser, int number)
{
  return add_node (parser, &(MtNode){ MT_NODE_NUMBER, .number = number, .reach = ABS (number) });
}

static const MtNode *
negate (Parser *parser, const MtNode *node)
{
  return add_node (parser, &(MtNode){ MT_NODE_PRODUCT, .left = add_number (parser, -1),
                                      .right = node, .reach = node->reach });
}

/* Joins two operands, which have been read since the offset @start. */
static const MtNode *
join (Parser *parser, MtNodeKind kind, const MtNode *left, const MtNode *right, gsize start,
      GError **error)
{
  const double reach =
      kind == MT_NODE_SUM ? left->reach + right->reach : left->reach * right->reach;
  g_autofree char *words = NULL;

  if (reach <= MT_NOTATION_MAX_TOTAL)
    return add_node (parser, &(MtNode){ kind, .left = left, .right = right, .reach = reach });

  words = mt_lexer_blame (&parser->lexer, mt_lexer_get_span_since (&parser->lexer, start));
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” could go past the limit of %d."), words,
               MT_NOTATION_MAX_TOTAL);
  return NULL;
}

static double
get_chance_of (const MtDiceGroup *group, MtFaceRange faces)
{
  return (double) mt_face_range_count (faces, group->sides) / group->sides;
}

/* How many dice follow the first throw on average. */
static double
expect_extra_dice (const MtDiceGroup *group)
{
  const double reroll = get_chance_of (group, group->reroll);
  const double rerolls = group->reroll_repeats ? reroll / (1 - reroll) : reroll;
  double explodes = 0;

  for (int face = 1; face <= group->sides; face++)
    if (mt_face_range_has (group->again, face))
      explodes += mt_group_odds_weigh_face (group, face);
  return group->count * (rerolls + explodes / (1 - get_chance_of (group, group->again)));
}

static double
get_reach (const MtDiceGroup *group)
{
  const double again = get_chance_of (group, group->again);
  double dice = group->count;

  /* By Chernoff's bound, n dice add m more with a chance below 2^n × again^(m / 2). */
  if (group->keep != MT_KEEP_ALL && !group->compounds)
    dice = group->keep_count;
  else if (again > 0)
    dice += 2 * (group->count + RARITY_BITS) / -log2 (again);
  return group->reading == MT_READING_COUNT || group->fudge ? dice : dice * group->sides;
}

/* Whether the notation is within the limits now that a term has been read since @start. */
static gboolean
check_dice (Parser *parser, gsize start, GError **error)
{
  const gboolean too_many = mt_dice_plan_count_dice (parser->notation->plan) > MT_MAX_DICE;
  g_autofree char *word = NULL;

  if (!too_many && parser->extra_dice <= MT_NOTATION_MAX_EXTRA_DICE)
    return TRUE;

  word = mt_lexer_blame (&parser->lexer, mt_lexer_get_span_since (&parser->lexer, start));
  if (too_many)
    return mt_fail (error, MT_ERROR_INPUT,
                    ngettext ("With “%s”, the roll has more than %d die.",
                              "With “%s”, the roll has more than %d dice.", MT_MAX_DICE),
                    word, MT_MAX_DICE);
  return mt_fail (error, MT_ERROR_INPUT,
                  ngettext ("With “%s”, the roll would add more than %d die on average.",
                            "With “%s”, the roll would add more than %d dice on average.",
                            MT_NOTATION_MAX_EXTRA_DICE),
                  word, MT_NOTATION_MAX_EXTRA_DICE);
}

static const MtNode *
parse_dice (Parser *parser, const MtToken *count, gboolean subtracted, GError **error)
{
  MtNotation *notation = parser->notation;
  const gsize start = count != NULL ? count->span.start : parser->lexer.token.span.start;
  const int place = (int) notation->plan->groups->len;
  MtDiceGroup group = { 0 };

  if (!mt_notation_term_parse (&parser->lexer, count, &group, error))
    return NULL;

  group.subtracted = subtracted;
  mt_dice_plan_add (notation->plan, &group);
  parser->extra_dice += expect_extra_dice (&group);
  if (!check_dice (parser, start, error))
    return NULL;

  mt_notation_term_format (&group, notation->spelling);
  return add_node (parser, &(MtNode){ MT_NODE_DICE, .number = place, .reach = get_reach (&group) });
}

static const MtNode *
parse_number_or_dice (Parser *parser, gboolean subtracted, GError **error)
{
  const MtToken token = mt_lexer_take (&parser->lexer);
  g_autofree char *word = NULL;

  if (parser->lexer.token.kind == MT_TOKEN_D)
    return parse_dice (parser, &token, subtracted, error);

  if (token.number <= MT_NOTATION_MAX_NUMBER)
    {
      g_string_append_printf (parser->notation->spelling, "%d", token.number);
      return add_number (parser, token.number);
    }

  word = mt_lexer_blame (&parser->lexer, token.span);
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” is too large: the limit is %d."), word,
               MT_NOTATION_MAX_NUMBER);
  return NULL;
}

static const MtNode *
parse_parentheses (Parser *parser, gboolean subtracted, GError **error)
{
  MtLexer *lexer = &parser->lexer;
  const MtToken open = mt_lexer_take (lexer);
  const MtNode *node = NULL;

  if (++parser->depth > MT_NOTATION_MAX_DEPTH)
    {
      lexer->fault = open.span;
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                   ngettext ("This “(” is nested too deeply: the limit is %d level.",
                             "This “(” is nested too deeply: the limit is %d levels.",
                             MT_NOTATION_MAX_DEPTH),
                   MT_NOTATION_MAX_DEPTH);
      return NULL;
    }

  g_string_append_c (parser->notation->spelling, '(');
  node = parse_sum (parser, subtracted, error);
  if (node == NULL)
    return NULL;
  g_string_append_c (parser->notation->spelling, ')');
  parser->depth--;

  if (mt_lexer_accept (lexer, MT_TOKEN_CLOSE))
    return node;

  if (lexer->token.kind == MT_TOKEN_END)
    {
      lexer->fault = open.span;
      g_set_error_literal (error, MT_ERROR, MT_ERROR_INPUT, _ ("This “(” is never closed."));
    }
  else
    mt_lexer_fail_unexpected (lexer, error);
  return NULL;
}

static const MtNode *
parse_operand (Parser *parser, gboolean subtracted, GError **error)
{
  switch (parser->lexer.token.kind)
    {
    case MT_TOKEN_NUMBER:
      return parse_number_or_dice (parser, subtracted, error);
    case MT_TOKEN_D:
      return parse_dice (parser, NULL, subtracted, error);
    case MT_TOKEN_OPEN:
      return parse_parentheses (parser, subtracted, error);
    default:
      mt_lexer_fail_unexpected (&parser->lexer, error);
      return NULL;
    }
}

static const MtNode *
parse_factor (Parser *parser, gboolean subtracted, GError **error)
{
  const MtNode *node = NULL;

  if (!mt_lexer_accept (&parser->lexer, MT_TOKEN_MINUS))
    return parse_operand (parser, subtracted, error);

  g_string_append (parser->notation->spelling, "−");
  node = parse_operand (parser, !subtracted, error);
  return node != NULL ? negate (parser, node) : NULL;
}

static const MtNode *
parse_divisor (Parser *parser, const MtNode *dividend, GError **error)
{
  MtLexer *lexer = &parser->lexer;
  const MtToken sign = mt_lexer_take (lexer);
  const MtToken divisor = mt_lexer_take (lexer);

  if (divisor.kind != MT_TOKEN_NUMBER || divisor.number == 0
      || divisor.number > MT_NOTATION_MAX_NUMBER || lexer->token.kind == MT_TOKEN_D)
    {
      lexer->fault = sign.span;
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                   _ ("“/” needs a whole number from 1 to %d after it, as in “8d6 / 2”."),
                   MT_NOTATION_MAX_NUMBER);
      return NULL;
    }
  g_string_append_printf (parser->notation->spelling, " / %d", divisor.number);
  return add_node (parser, &(MtNode){ MT_NODE_QUOTIENT, .number = divisor.number, .left = dividend,
                                      .reach = ceil (dividend->reach / divisor.number) });
}

static const MtNode *
parse_product (Parser *parser, gboolean subtracted, GError **error)
{
  const gsize start = parser->lexer.token.span.start;
  const MtNode *node = parse_factor (parser, subtracted, error);

  while (node != NULL)
    {
      const MtNode *right = NULL;

      if (parser->lexer.token.kind == MT_TOKEN_DIVIDED)
        {
          node = parse_divisor (parser, node, error);
          continue;
        }
      if (!mt_lexer_accept (&parser->lexer, MT_TOKEN_TIMES))
        break;
      g_string_append (parser->notation->spelling, " × ");
      right = parse_factor (parser, subtracted, error);
      if (right == NULL)
        return NULL;
      node = join (parser, MT_NODE_PRODUCT, node, right, start, error);
    }
  return node;
}

static const MtNode *
parse_sum (Parser *parser, gboolean subtracted, GError **error)
{
  MtLexer *lexer = &parser->lexer;
  const gsize start = lexer->token.span.start;
  const MtNode *node = NULL;

  mt_lexer_accept (lexer, MT_TOKEN_PLUS);
  node = parse_product (parser, subtracted, error);
  while (node != NULL
         && (lexer->token.kind == MT_TOKEN_PLUS || lexer->token.kind == MT_TOKEN_MINUS))
    {
      const gboolean minus = mt_lexer_take (lexer).kind == MT_TOKEN_MINUS;
      const MtNode *right = NULL;

      g_string_append (parser->notation->spelling, minus ? " − " : " + ");
      right = parse_product (parser, subtracted != minus, error);
      if (right == NULL)
        return NULL;
      node = join (parser, MT_NODE_SUM, node, minus ? negate (parser, right) : right, start, error);
    }
  return node;
}

static gboolean
check_text (const char *text, MtSpan *fault, GError **error)
{
  const char *end = NULL;

  if (!g_utf8_validate (text, -1, &end))
    {
      *fault = (MtSpan){ end - text, strlen (text) };
      return mt_fail (error, MT_ERROR_INPUT, _ ("The text is not valid UTF-8."));
    }
  if (g_utf8_strlen (text, -1) > MT_NOTATION_MAX_LENGTH)
    {
      g_autofree char *start = g_utf8_substring (text, 0, 20);

      *fault =
          (MtSpan){ g_utf8_offset_to_pointer (text, MT_NOTATION_MAX_LENGTH) - text, end - text };
      return mt_fail (error, MT_ERROR_INPUT, _ ("“%s…” is too long: the limit is %d characters."),
                      start, MT_NOTATION_MAX_LENGTH);
    }
  return TRUE;
}

static gboolean
parse_text (Parser *parser, const char *text, GError **error)
{
  if (!check_text (text, &parser->lexer.fault, error))
    return FALSE;

  mt_lexer_init (&parser->lexer, text);
  parser->notation->root = parse_sum (parser, FALSE, error);
  if (parser->notation->root == NULL)
    return FALSE;
  return parser->lexer.token.kind == MT_TOKEN_END
         || mt_lexer_fail_unexpected (&parser->lexer, error);
}

MtNotation *
mt_notation_parse (const char *text, MtSpan *fault, GError **error)
{
  g_autoptr (MtNotation) self = g_new0 (MtNotation, 1);
  Parser parser = { .notation = self };

  self->plan = mt_dice_plan_new ();
  self->nodes = g_ptr_array_new_with_free_func (g_free);
  self->spelling = g_string_new (NULL);
  if (parse_text (&parser, text, error))
    return g_steal_pointer (&self);

  if (fault != NULL)
    *fault = parser.lexer.fault;
  return NULL;
}

gboolean
mt_notation_looks_like (const char *text)
{
  MtLexer lexer = { 0 };
  gboolean has_term = FALSE;
  gboolean in_term = FALSE;

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  mt_lexer_init (&lexer, text);
  if (lexer.taken.end > 0)
    return TRUE;
  while (lexer.token.kind != MT_TOKEN_END)
    {
      const MtToken token = mt_lexer_take (&lexer);

      if (token.kind == MT_TOKEN_D)
        {
          in_term = mt_lexer_accept (&lexer, MT_TOKEN_NUMBER)
                    || mt_lexer_accept (&lexer, MT_TOKEN_PERCENT)
                    || mt_lexer_accept (&lexer, MT_TOKEN_F);
          has_term |= in_term;
        }
      else if (token.kind == MT_TOKEN_PLUS || token.kind == MT_TOKEN_MINUS
               || token.kind == MT_TOKEN_TIMES || token.kind == MT_TOKEN_DIVIDED)
        in_term = FALSE;
      else if (in_term && mt_lexer_touches (text, token))
        continue;
      /* Away from dice, even the letters of a modifier are the start of a name. */
      else if (token.kind == MT_TOKEN_WORD
               || (!in_term && g_ascii_isalpha (text[token.span.start])))
        return FALSE;
    }
  return has_term;
}
