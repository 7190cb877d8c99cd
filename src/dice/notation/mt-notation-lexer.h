/* Cuts dice notation into tokens, whatever its letter case and spacing. A chat's command at the
 * start, [labels] and a # comment are passed over. */

#pragma once

#include "dice/notation/mt-notation.h"

typedef enum
{
  MT_TOKEN_END,
  MT_TOKEN_WORD,  /* letters that are no notation */
  MT_TOKEN_STRAY, /* any other character that is none */
  MT_TOKEN_NUMBER,
  MT_TOKEN_PLUS,
  MT_TOKEN_MINUS,
  MT_TOKEN_TIMES,
  MT_TOKEN_DIVIDED,
  MT_TOKEN_OPEN,
  MT_TOKEN_CLOSE,
  MT_TOKEN_D,
  MT_TOKEN_PERCENT,
  MT_TOKEN_F, /* Fudge dice after a "d", failures anywhere else */
  MT_TOKEN_KEEP_HIGHEST,
  MT_TOKEN_KEEP_LOWEST,
  MT_TOKEN_DROP_HIGHEST,
  MT_TOKEN_DROP_LOWEST,
  MT_TOKEN_EXPLODE,
  MT_TOKEN_X, /* explodes, but some tools multiply with it */
  MT_TOKEN_COMPOUND,
  MT_TOKEN_MINIMUM,
  MT_TOKEN_MAXIMUM,
  MT_TOKEN_TARGET,
  MT_TOKEN_COUNT_SUCCESSES,
  MT_TOKEN_EQUALS,
  MT_TOKEN_REROLL_ONCE,
  MT_TOKEN_REROLL_REPEATEDLY,
  MT_TOKEN_BARE_R,
  MT_TOKEN_AT_LEAST,
  MT_TOKEN_AT_MOST,
  MT_TOKEN_BARE_GREATER,
  MT_TOKEN_BARE_LESS,
} MtTokenKind;

typedef struct
{
  MtTokenKind kind;
  MtSpan span;
  int number; /* stops growing once it is past MT_NOTATION_MAX_NUMBER */
} MtToken;

typedef struct
{
  const char *text; /* borrowed */
  MtToken token;    /* the next to be taken */
  MtSpan taken;     /* the one before it, or at first the chat's command */
  MtSpan fault;
} MtLexer;

/* @text must be valid UTF-8. */
void mt_lexer_init (MtLexer *lexer, const char *text);

MtToken mt_lexer_take (MtLexer *lexer);

/* Takes the next token if it is of @kind. */
gboolean mt_lexer_accept (MtLexer *lexer, MtTokenKind kind);

/* Whether no space stands before @token in @text. */
gboolean mt_lexer_touches (const char *text, MtToken token);

/* From @start to the end of the token that was taken last. */
MtSpan mt_lexer_get_span_since (const MtLexer *lexer, gsize start);

/* Records @span as the fault and returns its text, for the message. The caller frees it. */
char *mt_lexer_blame (MtLexer *lexer, MtSpan span);

/* Fails because the next token is not what must come. */
gboolean mt_lexer_fail_unexpected (MtLexer *lexer, GError **error);
