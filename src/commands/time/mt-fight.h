/* Who is in the fight, and in which order. Moving through that order is in mt-clock.h. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const char *name; /* it gets a number if it is taken */
  gboolean has_initiative;
  int initiative;
  int health; /* 0 for the game's default */
  gboolean has_guard;
  int guard;          /* its Defense or armor class */
  const char *attack; /* a pool as typed; this and the next may be NULL */
  const char *damage;
} MtThrowaway;

/* Adds characters to the fight, or starts one with a fresh turn. If every combatant already has an
 * initiative, newcomers roll theirs, unless the campaign uses real dice. */
gboolean mt_command_join_fight (MtChange *change, const int *ids, gsize count);
/* A new NPC who joins the fight and is deleted on leaving it. Returns its id, or MT_NOBODY. */
int mt_command_add_throwaway (MtChange *change, const MtThrowaway *throwaway);
/* Makes a throwaway an ordinary NPC. */
gboolean mt_command_keep (MtChange *change, int id);
/* If the character is acting, the next combatant acts. */
gboolean mt_command_leave_fight (MtChange *change, int id);
gboolean mt_command_end_fight (MtChange *change);

gboolean mt_fight_has_initiative_die (const MtGame *game);
/* Whether Mettle rolls initiative. It is typed if the game has no die for it, or with real dice. */
gboolean mt_fight_rolls_initiative (const MtCampaign *campaign);
/* Whether any combatant has no initiative yet. */
gboolean mt_fight_needs_initiative (const MtCampaign *campaign);

/* Rolls for those who have no initiative; if all have one, for everyone, and starts at the top. */
gboolean mt_command_roll_initiative (MtChange *change, const char *faces);
gboolean mt_command_set_initiative (MtChange *change, int id, int initiative);
/* @place counts from 0. The combatant takes the initiative of a new neighbour if need be. */
gboolean mt_command_move_combatant (MtChange *change, int id, int place);
