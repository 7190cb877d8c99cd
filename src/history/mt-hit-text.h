/* Words an attack as the table would. The texts are the caller's. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *attacker;
  const char *weapon; /* may be NULL or empty */
  const char *target;
  const char *result;
} MtHitWords;

/* Such as "Goblin 2’s Scimitar hits Randal: 17 against 15". */
char *mt_hit_describe (const MtHitWords *words, gboolean hits);
/* The last part of that. */
char *mt_hit_describe_figures (int worth, int target);
