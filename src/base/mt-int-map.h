/* Numbers kept by id, in a GArray of MtIntMapEntry that is sorted by id. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id; /* interned */
  int value;
} MtIntMapEntry;

GArray *mt_int_map_new (void);
gboolean mt_int_map_has (const GArray *tallies, const char *id);
int mt_int_map_get (const GArray *tallies, const char *id, int fallback);
void mt_int_map_set (GArray *tallies, const char *id, int value);
void mt_int_map_remove (GArray *tallies, const char *id);

/* For counters: one that comes to 0 or less is removed. */
void mt_int_map_add (GArray *tallies, const char *id, int amount);
