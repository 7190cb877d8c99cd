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
  const char *level; /* the name of the last marked box, or NULL */

  /* Death saves, which a player character makes at 0 in some games. */
  gboolean dying;
  gboolean stable;
  gboolean dead;
  int successes;
  int failures;
} MtHealth;

/* Whether @game counts health in points, and not on a track of wounds. */
gboolean mt_health_is_points (const MtGame *game);

/* All zero in a game without health. */
MtHealth mt_health_get (const MtCampaign *campaign, const MtCharacter *character);
/* The place among the game's wounds of the one in @box, counted from 0; or -1 if it is free. */
int mt_health_get_box (const MtGame *game, const MtCharacter *character, int box);
/* Such as "Hit Points 7 of 12, 3 temporary" or "Health 5 of 7, Lethal 2". */
char *mt_health_describe (const MtCampaign *campaign, const MtCharacter *character);
/* Such as "Dying: 1 of 3 saves, 2 of 3 failures"; NULL for a character who is in no such state. */
char *mt_health_describe_dying (const MtGame *game, MtHealth health);

/* Such as "Resistant: Cold, Fire · Immune: Poison"; it may be empty. */
char *mt_affinities_describe (const MtGame *game, const MtCharacter *character);
const char *mt_affinity_get_label (MtAffinity affinity);
/* What @amount of damage of @type, which may be NULL, comes to for the character. */
int mt_affinities_apply (const MtCharacter *character, const char *type, int amount);

/* Those that the character can still spend; 0 in a game without them. */
int mt_hit_dice_count (const MtCampaign *campaign, const MtCharacter *character);

/* The kind of wound or type of damage that @typed names; NULL fails the change. */
const MtWound *mt_health_look_up_wound (MtChange *change, const char *typed);

/* After the maximum may have fallen: wounds that lost their boxes are taken again. */
void mt_health_fit (MtChange *change, MtCharacter *character);

/* Marks a wound of the kind at @place on a track of @boxes. With no box free, the lightest wound
 * grows one step worse, or as bad as the new one. */
void mt_health_take_wound (const MtGame *game, MtCharacter *character, int boxes, guint place);

/* The place of the character's lightest wound; past the last if there is none. */
guint mt_health_find_lightest (const MtGame *game, const MtCharacter *character);

const char *mt_health_get_wound_id (const MtGame *game, guint place);
