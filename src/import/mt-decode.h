/* From the bytes of a file to its text. */

#pragma once

#include <glib.h>

/* UTF-8 without a byte order mark or a null character; for the caller. Unless a byte order mark
 * names the encoding, it is the @chosen one, or with NULL one of UTF-8, UTF-16 and Windows-1252.
 * Its name goes to @encoding. A file that is no text is refused as what it is. */
GString *mt_decode (GBytes *bytes, const char *chosen, const char **encoding, GError **error);
