/* How likely something is. */

#pragma once

#include <glib.h>

/* @p is rounded, so it may be 1 for what is not certain. The two flags are exact. */
typedef struct
{
  double p;
  gboolean possible;
  gboolean certain;
} MtChance;

/* From the weights of the ways in which it happens and in which it does not. A weight must be zero
 * only if there is no such way. */
MtChance mt_chance_from_weights (double in_favor, double against);

/* "66%". Only the impossible is "0%" and the certain "100%"; next to them are "<1%" and ">99%".
 * The caller frees it. */
char *mt_chance_format (MtChance chance);
