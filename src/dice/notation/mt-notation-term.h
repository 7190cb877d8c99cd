/* One dice term of the notation, such as "4d6ro1kh3", and the group that it stands for. */

#pragma once

#include "dice/notation/mt-notation-lexer.h"

/* Reads the term whose "d" is the next token. @count is the number before it, or NULL. */
gboolean mt_notation_term_parse (MtLexer *lexer, const MtToken *count, MtDiceGroup *group,
                                 GError **error);

/* Appends the canonical spelling of @group, without its sign. */
void mt_notation_term_format (const MtDiceGroup *group, GString *spelling);
