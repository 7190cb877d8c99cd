/* Input for seeded fuzz tests. */

#pragma once

#include <glib.h>

/* Up to @most of @pieces, which ends in NULL, strung together; for the caller. */
char *mt_test_babble (GRand *rand, const char *const *pieces, int most);
