#include "dice/mt-tally.h"

#include <string.h>

#include "base/mt-text.h"

/* 2⁶⁴ divided by the golden ratio, which spreads every bit over the upper half. */
#define HASH_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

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

guint
mt_standing_hash (gconstpointer standing)
{
  const MtStanding *self = standing;
  guint64 tallies = 0;

  G_STATIC_ASSERT (sizeof tallies == sizeof self->tallies);
  memcpy (&tallies, self->tallies, sizeof tallies);
  return (guint) ((tallies * HASH_FACTOR) >> 32) + (guint) self->value;
}

gboolean
mt_standing_equal (gconstpointer standing, gconstpointer other)
{
  return memcmp (standing, other, sizeof (MtStanding)) == 0;
}
