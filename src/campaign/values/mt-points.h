/* The points in a character's pools: held ones, free ones lent by boosts and conditions, and the
 * overflow point.
 *
 * In a pool that is a track, the points are the boxes without a mark. Its heavy marks are stored
 * among the character's wounds, and the other boxes hold light ones. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const char *label;
  int current; /* free points included, the overflow point not */
  int max;
  int free;
  int boosted; /* how much of the maximum is owed to boosts and conditions */
  gboolean overflow;
  gboolean is_track;
  int light_marks;
  int heavy_marks;
} MtPoints;

MtPoints mt_points_get (const MtCampaign *campaign, const MtCharacter *character,
                        const MtPointPool *pool);

/* Whether it can take no further point. */
gboolean mt_points_are_full (MtPoints points);

/* The value of a trait, or the points in a pool, for a formula that names it. */
int mt_points_get_named (const MtCampaign *campaign, const MtCharacter *character,
                         const char *name);

/* What a spend can draw on. A track pays until each of its boxes has a heavy mark. */
int mt_points_get_available (const MtCampaign *campaign, const MtCharacter *character,
                             const MtPointPool *pool);

/* Gives a new character the points that each pool starts with. */
void mt_points_start (const MtCampaign *campaign, MtCharacter *character);

/* Sets the points, within 0 and what the pool can hold. Those that go are free ones first. */
void mt_points_set (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
                    int points);

/* Pays @cost: the overflow point first, then free points, then the rest. On a track with no free
 * box, each point makes a light mark heavy. */
void mt_points_pay (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
                    int cost);

/* Gives a track @count heavy marks, in free boxes first, and leaves its light ones. */
void mt_points_set_heavy_marks (const MtCampaign *campaign, MtCharacter *character,
                                const MtPointPool *pool, int count);

/* Records the change in heavy marks since there were @before of them, if there is one. */
void mt_points_record_heavy_marks (MtChange *change, const MtCharacter *character,
                                   const MtPointPool *pool, int before);

/* Such as "Willpower 3 of 5" or "Willpower 3 of 5, Superficial 2"; for the caller. */
char *mt_points_describe (MtPoints points, const MtPointPool *pool);

/* After base values changed from those of @earlier: moves the points with their maximums. */
void mt_points_follow_edit (MtChange *change, MtCharacter *character, const MtCharacter *earlier);

/* Records that the pool went from @before to what it holds now. */
MtEvent *mt_points_record (MtChange *change, MtEventKind kind, const MtCharacter *character,
                           const MtPointPool *pool, int before);

/* Wastes the overflow points that the character got before the command with @stamp. */
void mt_points_waste_overflow (MtChange *change, int id, int stamp);
