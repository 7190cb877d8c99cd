/* Keeps right-to-left names from reordering the sentence that they stand in. It works on the
 * finished sentence, just before it is shown, so nothing that is stored or exported has its marks.
 *
 * Right-to-left text between Mettle's separators, quotes or brackets is isolated as a whole.
 * Elsewhere each run of right-to-left words is, so that a name does not turn "3 → 2" around.
 * A line that is all a user's text stays as it is, and so does one without such letters. */

#pragma once

#include <glib.h>

typedef enum
{
  MT_BIDI_PLAIN = 0,
  MT_BIDI_MARKUP = 1 << 0,        /* the text has Pango's tags and entities */
  MT_BIDI_RIGHT_TO_LEFT = 1 << 1, /* as the sentence itself is written */
} MtBidiFlags;

/* All three return a string for the caller, and take NULL for an empty text. */
char *mt_bidi_isolate_full (const char *text, MtBidiFlags flags);

/* For a sentence in the language of the interface. */
char *mt_bidi_isolate (const char *text);
char *mt_bidi_isolate_markup (const char *markup);
