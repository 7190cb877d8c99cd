/* Commands for the campaign as a whole. */

#pragma once

#include "campaign/mt-change.h"

/* Whether another campaign has the name is checked when the change is stored. */
gboolean mt_command_rename_campaign (MtChange *change, const char *name);

gboolean mt_command_set_campaign_notes (MtChange *change, const char *notes);
/* @key and @value as typed. */
gboolean mt_command_set_campaign_option (MtChange *change, const char *key, const char *value);
