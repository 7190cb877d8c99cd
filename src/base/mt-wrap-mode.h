#pragma once

#include <pango/pango.h>

/* How to wrap @text: between words, unless one word is so long that Pango, which measures the rest
 * of the word again for each line, would take quadratic time. */
PangoWrapMode mt_wrap_mode_for_text (const char *text);
