#include "dice/notation/mt-notation-lexer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/mt-error.h"
#include "dice/notation/mt-notation-hints.h"

typedef struct
{
  const char *text;
  MtTokenKind kind;
} Symbol;

/* Each comes before any shorter one with which it starts. */
static const Symbol symbols[] = {
  { "+", MT_TOKEN_PLUS },
  { "-", MT_TOKEN_MINUS },
  { "−", MT_TOKEN_MINUS },
  { "*", MT_TOKEN_TIMES },
  { "×", MT_TOKEN_TIMES },
  { "/", MT_TOKEN_DIVIDED },
  { "÷", MT_TOKEN_DIVIDED },
  { "[[", MT_TOKEN_OPEN },
  { "]]", MT_TOKEN_CLOSE },
  { "(", MT_TOKEN_OPEN },
  { ")", MT_TOKEN_CLOSE },
  { "%", MT_TOKEN_PERCENT },
  { "!!", MT_TOKEN_COMPOUND },
  { "!", MT_TOKEN_EXPLODE },
  { "x", MT_TOKEN_X },
  { "min", MT_TOKEN_MINIMUM },
  { "max", MT_TOKEN_MAXIMUM },
  { "t", MT_TOKEN_TARGET },
  { "cs", MT_TOKEN_COUNT_SUCCESSES },
  { "=", MT_TOKEN_EQUALS },
  { ">=", MT_TOKEN_AT_LEAST },
  { "<=", MT_TOKEN_AT_MOST },
  { ">", MT_TOKEN_BARE_GREATER },
  { "<", MT_TOKEN_BARE_LESS },
  { "dh", MT_TOKEN_DROP_HIGHEST },
  { "dl", MT_TOKEN_DROP_LOWEST },
  { "d", MT_TOKEN_D },
  { "w", MT_TOKEN_D }, /* as German writes it */
  { "f", MT_TOKEN_F },
  { "kh", MT_TOKEN_KEEP_HIGHEST },
  { "kl", MT_TOKEN_KEEP_LOWEST },
  { "k", MT_TOKEN_KEEP_HIGHEST },
  { "ro", MT_TOKEN_REROLL_ONCE },
  { "rr", MT_TOKEN_REROLL_REPEATEDLY },
  { "r", MT_TOKEN_BARE_R },
};

static const Symbol *
find_symbol (const char *at)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (g_ascii_strncasecmp (at, symbols[i].text, strlen (symbols[i].text)) == 0)
      return &symbols[i];
  return NULL;
}

static gboolean
is_letter (const char *at)
{
  const gunichar letter = g_utf8_get_char (at);

  return g_unichar_isalpha (letter) || g_unichar_ismark (letter);
}

/* Whether the letters at @at are more than symbols run together: "Drive", but not "dFkh". */
static gboolean
is_word (const char *at)
{
  while (is_letter (at))
    {
      const Symbol *symbol = find_symbol (at);

      if (symbol == NULL)
        return TRUE;
      at += strlen (symbol->text);
    }
  return FALSE;
}

/* In "3#2d6" the sign repeats a roll, so it must not pass for a comment. */
static gboolean
starts_comment (const char *at)
{
  return *at == '#' && !g_ascii_isdigit (at[1 + (g_ascii_tolower (at[1]) == 'd')]);
}

static const char *
skip_asides (const char *at)
{
  while (TRUE)
    {
      if (g_unichar_isspace (g_utf8_get_char (at)))
        at = g_utf8_next_char (at);
      else if (*at == '[' && at[1] != '[' && strchr (at, ']') != NULL)
        at = strchr (at, ']') + 1;
      else
        return starts_comment (at) ? at + strlen (at) : at;
    }
}

static MtToken
scan (const char *text, gsize offset)
{
  const char *at = skip_asides (text + offset);
  const Symbol *symbol = NULL;
  MtToken token = { .kind = MT_TOKEN_END };

  token.span.start = at - text;
  symbol = find_symbol (at);

  if (g_ascii_isdigit (*at))
    {
      token.kind = MT_TOKEN_NUMBER;
      for (; g_ascii_isdigit (*at); at++)
        if (token.number <= MT_NOTATION_MAX_NUMBER)
          token.number = token.number * 10 + g_ascii_digit_value (*at);
    }
  else if (is_word (at))
    {
      token.kind = MT_TOKEN_WORD;
      while (is_letter (at))
        at = g_utf8_next_char (at);
    }
  else if (symbol != NULL)
    {
      token.kind = symbol->kind;
      at += strlen (symbol->text);
    }
  else if (*at != '\0')
    {
      token.kind = MT_TOKEN_STRAY;
      at = g_utf8_next_char (at);
    }
  token.span.end = at - text;
  return token;
}

/* The length of a leading "/r", "/roll", "!r" or "!roll". */
static gsize
measure_command (const char *text)
{
  const char *at = text + strspn (text, " ");

  if ((*at != '/' && *at != '!') || g_ascii_tolower (at[1]) != 'r')
    return 0;
  return at - text + (g_ascii_strncasecmp (at + 1, "roll", 4) == 0 ? 5 : 2);
}

void
mt_lexer_init (MtLexer *lexer, const char *text)
{
  const gsize command = measure_command (text);

  *lexer = (MtLexer){ .text = text, .token = scan (text, command), .taken = { 0, command } };
}

gboolean
mt_lexer_touches (const char *text, MtToken token)
{
  return token.span.start > 0 && !g_ascii_isspace (text[token.span.start - 1]);
}

MtToken
mt_lexer_take (MtLexer *lexer)
{
  const MtToken token = lexer->token;

  lexer->taken = token.span;
  lexer->token = scan (lexer->text, token.span.end);
  return token;
}

gboolean
mt_lexer_accept (MtLexer *lexer, MtTokenKind kind)
{
  if (lexer->token.kind != kind)
    return FALSE;
  mt_lexer_take (lexer);
  return TRUE;
}

MtSpan
mt_lexer_get_span_since (const MtLexer *lexer, gsize start)
{
  return (MtSpan){ start, lexer->taken.end };
}

char *
mt_lexer_blame (MtLexer *lexer, MtSpan span)
{
  lexer->fault = span;
  return g_strndup (lexer->text + span.start, span.end - span.start);
}

gboolean
mt_lexer_fail_unexpected (MtLexer *lexer, GError **error)
{
  const MtTokenKind kind = lexer->token.kind;
  g_autofree char *word =
      mt_lexer_blame (lexer, kind == MT_TOKEN_END ? lexer->taken : lexer->token.span);
  g_autofree char *cause = NULL;

  if (*word == '\0')
    return mt_fail (error, MT_ERROR_INPUT, _ ("Type some dice, such as “2d6 + 3”."));
  if (kind == MT_TOKEN_END)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Something is missing after “%s”."), word);

  cause = g_strdup_printf (kind == MT_TOKEN_WORD || kind == MT_TOKEN_STRAY
                               ? _ ("“%s” is not dice notation.")
                               : _ ("“%s” does not belong here."),
                           word);
  return mt_fail (error, MT_ERROR_INPUT, "%s %s", cause, mt_notation_get_hint (word));
}
