#include "game/mt-formula.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

#define BOUND 1000000

typedef enum
{
  NUMBER,
  NAME,
  BRACKETS,
  NEGATE,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  LOWER,
  HIGHER,
  AT_MOST,
  AT_LEAST,
  UNEQUAL,
  LESS,
  MORE,
  EQUAL,
  AND,
  OR
} Operation;

struct _MtFormula
{
  Operation operation;
  int number;
  const char *name;
  MtFormula *left;
  MtFormula *right;
};

typedef struct
{
  const char *at;
  const char *fault; /* the first spot that made no sense */
} Parser;

/* Those of two characters come first, so that "<=" is not read as "<". */
static const char *const operators[] = {
  [AT_MOST] = "<=", [AT_LEAST] = ">=", [UNEQUAL] = "!=", [LESS] = "<",
  [MORE] = ">",     [EQUAL] = "=",     [AND] = "and",    [OR] = "or",
};

static MtFormula *parse_either (Parser *parser);

static MtFormula *
node_new (Operation operation, MtFormula *left, MtFormula *right)
{
  MtFormula *node = g_new (MtFormula, 1);

  *node = (MtFormula){ .operation = operation, .left = left, .right = right };
  return node;
}

void
mt_formula_free (MtFormula *formula)
{
  g_clear_pointer (&formula->left, mt_formula_free);
  g_clear_pointer (&formula->right, mt_formula_free);
  g_free (formula);
}

static gboolean
accept (Parser *parser, char letter)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;
  if (parser->fault != NULL || *parser->at != letter)
    return FALSE;
  parser->at++;
  return TRUE;
}

static void
stumble (Parser *parser)
{
  if (parser->fault == NULL)
    parser->fault = parser->at;
}

static void
expect (Parser *parser, char letter)
{
  if (!accept (parser, letter))
    stumble (parser);
}

static MtFormula *
parse_call (Parser *parser, Operation operation)
{
  MtFormula *node = parse_either (parser);

  expect (parser, ',');
  do
    node = node_new (operation, node, parse_either (parser));
  while (accept (parser, ','));
  expect (parser, ')');
  return node;
}

/* In any script. */
static gboolean
is_letter_or_digit (const char *at)
{
  const gunichar letter = g_utf8_get_char_validated (at, -1);

  return g_unichar_validate (letter) && (g_unichar_isalnum (letter) || g_unichar_ismark (letter));
}

static MtFormula *
parse_name (Parser *parser)
{
  const char *start = parser->at;
  g_autofree char *name = NULL;
  MtFormula *node = NULL;

  while (is_letter_or_digit (parser->at)
         || (*parser->at == '-' && is_letter_or_digit (parser->at + 1)))
    parser->at = g_utf8_next_char (parser->at);
  name = g_utf8_strdown (start, parser->at - start);

  if (g_str_equal (name, "min") && accept (parser, '('))
    return parse_call (parser, LOWER);
  if (g_str_equal (name, "max") && accept (parser, '('))
    return parse_call (parser, HIGHER);

  node = node_new (NAME, NULL, NULL);
  node->name = g_intern_string (name);
  return node;
}

static MtFormula *
parse_factor (Parser *parser)
{
  MtFormula *node = NULL;

  if (accept (parser, '-'))
    return node_new (NEGATE, parse_factor (parser), NULL);
  if (accept (parser, '('))
    {
      node = node_new (BRACKETS, parse_either (parser), NULL);
      expect (parser, ')');
      return node;
    }
  if (is_letter_or_digit (parser->at) && !g_ascii_isdigit (*parser->at))
    return parse_name (parser);

  node = node_new (NUMBER, NULL, NULL);
  if (!g_ascii_isdigit (*parser->at))
    stumble (parser);
  for (; g_ascii_isdigit (*parser->at) && node->number < BOUND / 10; parser->at++)
    node->number = node->number * 10 + g_ascii_digit_value (*parser->at);
  return node;
}

static MtFormula *
parse_product (Parser *parser)
{
  MtFormula *node = parse_factor (parser);

  while (TRUE)
    {
      if (accept (parser, '*'))
        node = node_new (MULTIPLY, node, parse_factor (parser));
      else if (accept (parser, '/'))
        node = node_new (DIVIDE, node, parse_factor (parser));
      else
        return node;
    }
}

static MtFormula *
parse_sum (Parser *parser)
{
  MtFormula *node = parse_product (parser);

  while (TRUE)
    {
      if (accept (parser, '+'))
        node = node_new (ADD, node, parse_product (parser));
      else if (accept (parser, '-'))
        node = node_new (SUBTRACT, node, parse_product (parser));
      else
        return node;
    }
}

static gboolean
accept_operator (Parser *parser, Operation operation)
{
  const char *word = operators[operation];
  const char *after = NULL;

  while (g_ascii_isspace (*parser->at))
    parser->at++;
  if (parser->fault != NULL || !g_str_has_prefix (parser->at, word))
    return FALSE;
  after = parser->at + strlen (word);
  if (g_ascii_isalpha (*word) && is_letter_or_digit (after))
    return FALSE;
  parser->at = after;
  return TRUE;
}

static MtFormula *
parse_comparison (Parser *parser)
{
  MtFormula *node = parse_sum (parser);

  for (Operation operation = AT_MOST; operation <= EQUAL; operation++)
    if (accept_operator (parser, operation))
      return node_new (operation, node, parse_sum (parser));
  return node;
}

static MtFormula *
parse_both (Parser *parser)
{
  MtFormula *node = parse_comparison (parser);

  while (accept_operator (parser, AND))
    node = node_new (AND, node, parse_comparison (parser));
  return node;
}

static MtFormula *
parse_either (Parser *parser)
{
  MtFormula *node = parse_both (parser);

  while (accept_operator (parser, OR))
    node = node_new (OR, node, parse_both (parser));
  return node;
}

MtFormula *
mt_formula_parse (const char *text, GError **error)
{
  g_autoptr (MtFormula) formula = NULL;
  g_autofree char *rest = NULL;
  Parser parser = { .at = text };

  /* This also bounds the depth of every recursion here. */
  if (strlen (text) > MT_MAX_FORMULA_LENGTH)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("A formula holds at most %d characters."),
                   MT_MAX_FORMULA_LENGTH);
      return NULL;
    }

  formula = parse_either (&parser);
  expect (&parser, '\0');
  if (parser.fault == NULL)
    return g_steal_pointer (&formula);

  rest = g_utf8_make_valid (parser.fault, -1);
  if (*rest == '\0')
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The formula ends too early."));
  else
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The formula makes no sense from “%s” on."),
                 rest);
  return NULL;
}

static gint64
divide_down (gint64 dividend, gint64 divisor)
{
  if (divisor == 0)
    return 0;
  return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0));
}

int
mt_formula_evaluate (const MtFormula *formula, MtFormulaValueFunc value, gconstpointer data)
{
  const gint64 left = formula->left != NULL ? mt_formula_evaluate (formula->left, value, data) : 0;
  const gint64 right =
      formula->right != NULL ? mt_formula_evaluate (formula->right, value, data) : 0;
  gint64 result = 0;

  switch (formula->operation)
    {
    case NUMBER:
      result = formula->number;
      break;
    case NAME:
      result = value (formula->name, data);
      break;
    case BRACKETS:
      result = left;
      break;
    case NEGATE:
      result = -left;
      break;
    case ADD:
      result = left + right;
      break;
    case SUBTRACT:
      result = left - right;
      break;
    case MULTIPLY:
      result = left * right;
      break;
    case DIVIDE:
      result = divide_down (left, right);
      break;
    case LOWER:
      result = MIN (left, right);
      break;
    case HIGHER:
      result = MAX (left, right);
      break;
    case AT_MOST:
      result = left <= right;
      break;
    case AT_LEAST:
      result = left >= right;
      break;
    case UNEQUAL:
      result = left != right;
      break;
    case LESS:
      result = left < right;
      break;
    case MORE:
      result = left > right;
      break;
    case EQUAL:
      result = left == right;
      break;
    case AND:
      result = left != 0 && right != 0;
      break;
    case OR:
      result = left != 0 || right != 0;
      break;
    }
  return (int) CLAMP (result, -BOUND, BOUND);
}

gboolean
mt_formula_divides_by_zero (const MtFormula *formula, MtFormulaValueFunc value, gconstpointer data)
{
  if (formula == NULL)
    return FALSE;
  return (formula->operation == DIVIDE && mt_formula_evaluate (formula->right, value, data) == 0)
         || mt_formula_divides_by_zero (formula->left, value, data)
         || mt_formula_divides_by_zero (formula->right, value, data);
}

static void
collect_names (const MtFormula *formula, GPtrArray *names)
{
  if (formula == NULL)
    return;
  if (formula->operation == NAME)
    g_ptr_array_add (names, (gpointer) formula->name);
  collect_names (formula->left, names);
  collect_names (formula->right, names);
}

GPtrArray *
mt_formula_list_names (const MtFormula *formula)
{
  GPtrArray *names = g_ptr_array_new ();

  collect_names (formula, names);
  return names;
}

void
mt_formula_list_terms (const MtFormula *formula, GPtrArray *added, GPtrArray *subtracted)
{
  const gboolean subtracts = formula->operation == SUBTRACT;

  if (formula->operation == NAME)
    g_ptr_array_add (added, (gpointer) formula->name);
  if (formula->operation != ADD && !subtracts)
    return;
  mt_formula_list_terms (formula->left, added, subtracted);
  mt_formula_list_terms (formula->right, subtracts ? subtracted : added,
                         subtracts ? added : subtracted);
}

gboolean
mt_formula_has_name (const MtFormula *formula, const char *name)
{
  return formula != NULL
         && (g_strcmp0 (formula->name, name) == 0 || mt_formula_has_name (formula->left, name)
             || mt_formula_has_name (formula->right, name));
}

char *
mt_formula_format (const MtFormula *formula, MtFormulaValueFunc value, MtFormulaFormatFunc format,
                   gconstpointer data)
{
  static const char *const signs[] = {
    [ADD] = " + ", [SUBTRACT] = " − ", [MULTIPLY] = " × ", [DIVIDE] = " ÷ "
  };
  g_autofree char *left = NULL;
  g_autofree char *right = NULL;

  if (formula->operation == NUMBER)
    return g_strdup_printf ("%d", formula->number);
  if (formula->operation == NAME)
    return format (formula->name, data);

  left = mt_formula_format (formula->left, value, format, data);
  if (formula->operation == BRACKETS)
    return g_strconcat ("(", left, ")", NULL);
  if (formula->operation == NEGATE)
    return g_strconcat ("−", left, NULL);
  if (formula->operation == SUBTRACT && formula->right->operation == NAME
      && value (formula->right->name, data) == 0)
    return g_steal_pointer (&left);

  right = mt_formula_format (formula->right, value, format, data);
  if (formula->operation == LOWER)
    return g_strdup_printf (_ ("the lower of %s and %s"), left, right);
  if (formula->operation == HIGHER)
    return g_strdup_printf (_ ("the higher of %s and %s"), left, right);
  if (formula->operation >= AT_MOST)
    return g_strjoin (" ", left, operators[formula->operation], right, NULL);
  return g_strconcat (left, signs[formula->operation], right, NULL);
}

static char *
replace_names (const char *text, MtFormulaNameFunc replace, gconstpointer data, GError **error)
{
  /* The names are at the odd places, and what lies between them at the even ones. */
  g_auto (GStrv) pieces = g_regex_split_simple (
      "(?<![\\pL\\pN])(?!(?:min|max) ?\\()(\\pL[\\pL\\pN]*(?:[- ]\\pL[\\pL\\pN]*)*)", text, 0, 0);
  g_autoptr (GString) result = g_string_new (NULL);

  for (gsize i = 0; pieces[i] != NULL; i++)
    {
      const gboolean is_name = i % 2 == 1;
      const char *piece = is_name ? replace (pieces[i], data, error) : pieces[i];

      if (piece == NULL)
        return NULL;
      g_string_append (result, piece);
      if (is_name && pieces[i + 1] != NULL && *pieces[i + 1] == '-')
        g_string_append_c (result, ' ');
    }
  return g_string_free (g_steal_pointer (&result), FALSE);
}

char *
mt_formula_replace_names (const char *text, MtFormulaNameFunc replace, gconstpointer data)
{
  return replace_names (text, replace, data, NULL);
}

char *
mt_formula_resolve_names (const char *text, MtFormulaNameFunc replace, gconstpointer data,
                          GError **error)
{
  g_autofree char *result = replace_names (text, replace, data, error);
  g_autoptr (MtFormula) formula = result != NULL ? mt_formula_parse (result, error) : NULL;

  return formula != NULL ? g_steal_pointer (&result) : NULL;
}
