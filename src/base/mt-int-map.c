#include "base/mt-int-map.h"

GArray *
mt_int_map_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MtIntMapEntry));
}

/* Returns whether @id is in the map, and sets @place to where it is or would be inserted. */
static gboolean
find_position (const GArray *map, const char *id, guint *place)
{
  for (*place = 0; *place < map->len; ++*place)
    {
      const int order = strcmp (g_array_index (map, MtIntMapEntry, *place).id, id);

      if (order >= 0)
        return order == 0;
    }
  return FALSE;
}

gboolean
mt_int_map_has (const GArray *map, const char *id)
{
  guint place = 0;

  return find_position (map, id, &place);
}

int
mt_int_map_get (const GArray *map, const char *id, int fallback)
{
  guint place = 0;

  return find_position (map, id, &place) ? g_array_index (map, MtIntMapEntry, place).value
                                         : fallback;
}

void
mt_int_map_set (GArray *map, const char *id, int value)
{
  guint place = 0;

  if (find_position (map, id, &place))
    g_array_index (map, MtIntMapEntry, place).value = value;
  else
    g_array_insert_vals (map, place, &(MtIntMapEntry){ g_intern_string (id), value }, 1);
}

void
mt_int_map_remove (GArray *map, const char *id)
{
  guint place = 0;

  if (find_position (map, id, &place))
    g_array_remove_index (map, place);
}

void
mt_int_map_add (GArray *map, const char *id, int amount)
{
  const int count = mt_int_map_get (map, id, 0) + amount;

  if (count > 0)
    mt_int_map_set (map, id, count);
  else
    mt_int_map_remove (map, id);
}
