/* Commands that add, rename and remove characters. */

#pragma once

#include "campaign/mt-change.h"

/* @name, with the next free number if it is taken. */
char *mt_roster_make_free_name (const MtCampaign *campaign, const char *name);

/* Each returns the new character's id, or MT_NOBODY. */
int mt_command_add_character (MtChange *change, const char *name, gboolean npc);

/* The copy of "Thug" or "Thug 1" gets the next free number, starts fresh, and joins the fight if
 * the original is in it. */
int mt_command_duplicate (MtChange *change, int id);

gboolean mt_command_rename (MtChange *change, int id, const char *name);
gboolean mt_command_set_npc (MtChange *change, int id, gboolean npc);
gboolean mt_command_set_archived (MtChange *change, int id, gboolean archived);
gboolean mt_command_set_concealed (MtChange *change, int id, gboolean concealed);
gboolean mt_command_delete (MtChange *change, int id);

/* Adds a numbered NPC with the sheet of @pattern, which the caller must put in the fight. Returns
 * its id. */
int mt_roster_add_throwaway_copy (MtChange *change, const MtCharacter *pattern);
