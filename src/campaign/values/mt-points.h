/* The points in a character's pools: held ones, free ones lent by boosts, and the overflow point.
 */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const char *label;
  int current; /* free points included, the overflow point not */
  int max;
  int free;
  int boosted; /* how much of the maximum is owed to boosts */
  gboolean overflow;
} MtPoints;

MtPoints mt_points_get (const MtCampaign *campaign, const MtCharacter *character,
                        const MtPointPool *pool);

/* What a spend can draw on. */
int mt_points_get_available (const MtCampaign *campaign, const MtCharacter *character,
                             const MtPointPool *pool);

/* Gives a new character the points that each pool starts with. */
void mt_points_start (const MtCampaign *campaign, MtCharacter *character);

/* Sets the points, within 0 and the maximum. Those that go are free ones first. */
void mt_points_set (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
                    int points);

/* Pays @cost: the overflow point first, then free points, then the rest. */
void mt_points_pay (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
                    int cost);

/* After base values changed from those of @earlier: moves the points with their maximums. */
void mt_points_follow_edit (MtChange *change, MtCharacter *character, const MtCharacter *earlier);

/* Records that the pool went from @before to what it holds now. */
MtEvent *mt_points_record (MtChange *change, MtEventKind kind, const MtCharacter *character,
                           const MtPointPool *pool, int before);

/* Wastes the overflow points that the character got before the command with @stamp. */
void mt_points_waste_overflow (MtChange *change, int id, int stamp);
