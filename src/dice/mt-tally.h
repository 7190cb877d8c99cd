/* A tally counts the dice that show certain faces, such as the tens. Games use tallies to tell
 * outcomes apart, and to make sets of dice worth more. Dice that another die added do not count. */

#pragma once

#include "dice/mt-dice-plan.h"

#define MT_MAX_TALLIES 8

/* How the tray marks the dice of a tally. */
typedef enum
{
  MT_BADGE_NONE,
  MT_BADGE_STAR,
  MT_BADGE_SKULL,
} MtBadge;

typedef struct
{
  const char *id; /* interned */
  const char *label;
  const char *file_label;
  MtFaceRange faces;
  const char *const *kinds; /* interned ids; NULL for dice of any kind */
  int set_size;             /* this many of the dice form a set; 0 if they form none */
  int set_bonus;            /* what each die of a set is worth more */
  MtBadge badge;
} MtTally;

/* All that the rules ask about some dice. */
typedef struct
{
  int value;
  guint8 tallies[MT_MAX_TALLIES]; /* in the order of the list of MtTally */
} MtStanding;

gboolean mt_tally_counts (const MtTally *tally, const char *kind, int face);

/* The standing of one die with a value of 0. @tallies, of MtTally, may be NULL here and below. */
MtStanding mt_tallies_count_die (const GPtrArray *tallies, const char *kind, int face);

/* What the sets among the dice of @standing add to its value. */
int mt_tallies_get_bonus (const GPtrArray *tallies, const MtStanding *standing);

/* @standing plus @other, @times over. It is inline, as the odds spend much of their time here. */
static inline MtStanding
mt_standing_add (const MtStanding *standing, const MtStanding *other, int times)
{
  MtStanding sum = { .value = standing->value + times * other->value };

  for (int i = 0; i < MT_MAX_TALLIES; i++)
    sum.tallies[i] = (guint8) (standing->tallies[i] + times * other->tallies[i]);
  return sum;
}

/* For a GHashTable whose keys start with an MtStanding. */
guint mt_standing_hash (gconstpointer standing);
gboolean mt_standing_equal (gconstpointer standing, gconstpointer other);
