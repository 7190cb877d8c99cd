#include "dice/mt-tally.h"

#include <string.h>

#include "base/mt-text.h"

#define HASH_FACTOR 31

gboolean
mt_tally_counts (const MtTally *tally, const char *kind, int face)
{
  return mt_face_range_has (tally->faces, face)
         && (tally->kinds == NULL || (kind != NULL && mt_text_list_has (tally->kinds, kind)));
}

MtStanding
mt_tallies_count_die (const GPtrArray *tallies, const char *kind, int face)
{
  MtStanding standing = { 0 };

  for (guint i = 0; tallies != NULL && i < tallies->len; i++)
    standing.tallies[i] = mt_tally_counts (tallies->pdata[i], kind, face) ? 1 : 0;
  return standing;
}

int
mt_tallies_get_bonus (const GPtrArray *tallies, const MtStanding *standing)
{
  int bonus = 0;

  for (guint i = 0; tallies != NULL && i < tallies->len; i++)
    {
      const MtTally *tally = tallies->pdata[i];

      if (tally->set_size > 0)
        bonus += standing->tallies[i] / tally->set_size * tally->set_size * tally->set_bonus;
    }
  return bonus;
}

MtStanding
mt_standing_add (const MtStanding *standing, const MtStanding *other, int times)
{
  MtStanding sum = { .value = standing->value + times * other->value };

  for (int i = 0; i < MT_MAX_TALLIES; i++)
    sum.tallies[i] = (guint8) (standing->tallies[i] + times * other->tallies[i]);
  return sum;
}

guint
mt_standing_hash (gconstpointer standing)
{
  const MtStanding *self = standing;
  guint hash = (guint) self->value;

  for (int i = 0; i < MT_MAX_TALLIES; i++)
    hash = hash * HASH_FACTOR + self->tallies[i];
  return hash;
}

gboolean
mt_standing_equal (gconstpointer standing, gconstpointer other)
{
  return memcmp (standing, other, sizeof (MtStanding)) == 0;
}
