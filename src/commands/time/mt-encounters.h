/* Numbered copies of characters for a fight, and encounters that are prepared of them. */

#pragma once

#include "campaign/mt-change.h"

/* In each of these, @lines holds MtEncounterLine, whose names do not count. */

/* Adds the copies to the fight, which may begin with them. They go when they leave it. */
gboolean mt_command_add_copies (MtChange *change, const GArray *lines);
/* It takes the place of an encounter of that name. */
gboolean mt_command_prepare_encounter (MtChange *change, const char *name, const GArray *lines);
gboolean mt_command_remove_encounter (MtChange *change, const char *name);
/* The encounter stays prepared. */
gboolean mt_command_start_encounter (MtChange *change, const char *name);

/* The names of the prepared encounters. Both arrays borrow from @campaign, and are the caller's. */
GPtrArray *mt_encounters_list (const MtCampaign *campaign);
GArray *mt_encounter_list_lines (const MtCampaign *campaign, const char *name);
/* Such as "4 × Goblin, 1 × Ogre". */
char *mt_encounter_describe (const MtCampaign *campaign, const GArray *lines);
