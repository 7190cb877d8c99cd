/* What to write in place of other tools' dice notation that Mettle does not read. */

#pragma once

/* A sentence for the refused @word. */
const char *mt_notation_get_hint (const char *word);
