/* A formula as it is typed, with traits by label, short form or prefix. */

#pragma once

#include "campaign/mt-change.h"

/* @typed with each trait by its id, so that it means the same in any language; for the caller.
 * @character may be NULL. NULL fails the change. */
char *mt_change_read_formula (MtChange *change, const MtCharacter *character, const char *typed);

/* A formula of ids in the user's language, where that reads back the same; for the caller. */
char *mt_formula_translate (const MtCampaign *campaign, const MtCharacter *character,
                            const char *ids);
