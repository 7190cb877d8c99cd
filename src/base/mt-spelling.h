/* Finds the word that a misspelt one was meant to be. */

#pragma once

#include <glib.h>

/* The string in @words that is closest to @typed; NULL if none is close. */
const char *mt_spelling_find_nearest (const char *typed, const GPtrArray *words);
