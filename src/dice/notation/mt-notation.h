/* Dice notation such as "4d6kh3 + 2", as docs/dice-notation.md describes it. */

#pragma once

#include "dice/mt-throw.h"
#include "dice/odds/mt-distribution.h"

#define MT_NOTATION_MAX_LENGTH 200
#define MT_NOTATION_MAX_DEPTH 10
#define MT_NOTATION_MAX_NUMBER 1000000
#define MT_NOTATION_MAX_TOTAL 1000000000
#define MT_NOTATION_MAX_EXTRA_DICE 1000 /* that explosions and rerolls add on average */

/* The bytes of a text from @start up to, but without, @end. */
typedef struct
{
  gsize start;
  gsize end;
} MtSpan;

typedef struct _MtNotation MtNotation;

/* Whether @text is meant as notation, right or wrong, finished or not: it starts with a chat's
 * command, or has a dice term and no word that could be a name. */
gboolean mt_notation_looks_like (const char *text);

/* Fails with MT_ERROR_INPUT, and then sets @fault, which may be NULL, to the spot in @text. */
MtNotation *mt_notation_parse (const char *text, MtSpan *fault, GError **error);
void mt_notation_free (MtNotation *self);

/* How it was read, in canonical notation. It belongs to @self. */
const char *mt_notation_get_text (const MtNotation *self);

/* The value of the throw is the total: its base makes up for numbers and for multiplication. Each
 * dice term is a group, from left to right. The caller frees it. */
MtThrow *mt_notation_throw (const MtNotation *self, MtDiceSource *source);

/* The distribution of the total, which the caller frees, or NULL if it would take too long. */
MtDistribution *mt_notation_get_odds (const MtNotation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtNotation, mt_notation_free)
