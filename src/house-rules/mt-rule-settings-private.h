/* What reading a knob and turning it share. */

#pragma once

#include "house-rules/mt-rule-settings.h"

/* The definition that the knob is about, or NULL if @game lacks it or it is the dice. */
gconstpointer mt_rule_setting_find_subject (const MtGame *game, const MtRuleSetting *setting);

/* The knob as it stands in @game, which may be a book. It is never marked as changed. */
MtRuleSettingState mt_rule_setting_read_in (const MtGame *game, const MtRuleSetting *setting);

/* The limit of the knob's spend or gain, or NULL. */
const MtLimit *mt_rule_setting_get_limit (const MtGame *game, const MtRuleSetting *setting);

/* Whether more than one spend or gain has @limit. */
gboolean mt_limit_is_shared (const MtGame *game, const MtLimit *limit);

/* A period is 0 for no limit, then each unit of the clock, then a roll. */
int mt_limit_get_period (const MtGame *game, const MtLimit *limit);

int mt_worth_count_symbol (MtWorth worth, int place);
