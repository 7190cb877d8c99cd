/* Numbers kept by id, in a GArray of MtTally that is sorted by id. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id; /* interned */
  int value;
} MtTally;

GArray *mt_tallies_new (void);
gboolean mt_tallies_has (const GArray *tallies, const char *id);
int mt_tallies_get (const GArray *tallies, const char *id, int fallback);
void mt_tallies_set (GArray *tallies, const char *id, int value);
void mt_tallies_remove (GArray *tallies, const char *id);

/* For counters: one that comes to 0 or less is removed. */
void mt_tallies_add (GArray *tallies, const char *id, int amount);
