/* Finds the word that a misspelt one was meant to be. */

#pragma once

#include <glib.h>

/* The one among @words, which are texts, that is nearest to @typed; NULL if none is near. */
const char *mt_spelling_find_nearest (const char *typed, const GPtrArray *words);
