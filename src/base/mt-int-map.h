/* A map from ids to integers, kept as a GArray of MtIntMapEntry that is sorted by id. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id; /* interned */
  int value;
} MtIntMapEntry;

GArray *mt_int_map_new (void);
gboolean mt_int_map_has (const GArray *map, const char *id);
int mt_int_map_get (const GArray *map, const char *id, int fallback);
void mt_int_map_set (GArray *map, const char *id, int value);
void mt_int_map_remove (GArray *map, const char *id);

/* Adds to a count, and removes the entry if the sum is 0 or less. */
void mt_int_map_add (GArray *map, const char *id, int amount);
