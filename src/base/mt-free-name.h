/* Numbers a name so that it differs from its namesakes. */

#pragma once

#include <glib.h>

/* Such as "Thug 3": @stem with the lowest number, from @first on, that gives none of the names in
 * @taken. Those are folded by mt_text_fold(), and each is looked at once. */
char *mt_make_free_name (const char *stem, int first, const GPtrArray *taken);
