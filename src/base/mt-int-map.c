#include "base/mt-int-map.h"

GArray *
mt_int_map_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MtIntMapEntry));
}

/* Whether @id is there; either way @place is where it belongs. */
static gboolean
locate (const GArray *tallies, const char *id, guint *place)
{
  for (*place = 0; *place < tallies->len; ++*place)
    {
      const int order = strcmp (g_array_index (tallies, MtIntMapEntry, *place).id, id);

      if (order >= 0)
        return order == 0;
    }
  return FALSE;
}

gboolean
mt_int_map_has (const GArray *tallies, const char *id)
{
  guint place = 0;

  return locate (tallies, id, &place);
}

int
mt_int_map_get (const GArray *tallies, const char *id, int fallback)
{
  guint place = 0;

  return locate (tallies, id, &place) ? g_array_index (tallies, MtIntMapEntry, place).value
                                      : fallback;
}

void
mt_int_map_set (GArray *tallies, const char *id, int value)
{
  guint place = 0;

  if (locate (tallies, id, &place))
    g_array_index (tallies, MtIntMapEntry, place).value = value;
  else
    g_array_insert_vals (tallies, place, &(MtIntMapEntry){ g_intern_string (id), value }, 1);
}

void
mt_int_map_remove (GArray *tallies, const char *id)
{
  guint place = 0;

  if (locate (tallies, id, &place))
    g_array_remove_index (tallies, place);
}

void
mt_int_map_add (GArray *tallies, const char *id, int amount)
{
  const int count = mt_int_map_get (tallies, id, 0) + amount;

  if (count > 0)
    mt_int_map_set (tallies, id, count);
  else
    mt_int_map_remove (tallies, id);
}
