/* Health, as a track of boxes that hold wounds or as points, whichever the game has. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  int max;
  int current; /* the points that are left, or the boxes that are free */
  int temporary;
  int penalty; /* dice that the character's own pools lose */
  gboolean out;
} MtHealth;

/* Whether @game counts health in points, and not on a track of wounds. */
gboolean mt_health_is_points (const MtGame *game);

/* All zero in a game without health. */
MtHealth mt_health_get (const MtCampaign *campaign, const MtCharacter *character);
/* The place among the game's wounds of the one in @box, counted from 0; or -1 if it is free. */
int mt_health_get_box (const MtGame *game, const MtCharacter *character, int box);
/* Such as "Hit Points 7 of 12, 3 temporary" or "Health 5 of 7, Lethal 2". */
char *mt_health_describe (const MtCampaign *campaign, const MtCharacter *character);
/* The kind of wound that @typed names; NULL fails the change. */
const MtWound *mt_health_look_up_wound (MtChange *change, const char *typed);

/* After the maximum may have fallen: wounds that lost their boxes are taken again. */
void mt_health_fit (MtChange *change, MtCharacter *character);

/* Marks a wound of the kind at @place on a track of @boxes. With no box free, the lightest wound
 * grows one step worse, or as bad as the new one. */
void mt_health_take_wound (const MtGame *game, MtCharacter *character, int boxes, guint place);

/* The place of the character's lightest wound; past the last if there is none. */
guint mt_health_find_lightest (const MtGame *game, const MtCharacter *character);

const char *mt_health_get_wound_id (const MtGame *game, guint place);
