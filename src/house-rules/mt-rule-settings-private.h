/* What reading a setting and changing it share. */

#pragma once

#include "house-rules/mt-rule-settings.h"

/* The definition that the setting is about, or NULL if @game lacks it or it is the dice. */
gconstpointer mt_rule_setting_find_subject (const MtGame *game, const MtRuleSetting *setting);

/* The setting as it stands in @game, which may be a book. It is never marked as changed. */
MtRuleSettingState mt_rule_setting_read_in (const MtGame *game, const MtRuleSetting *setting);

/* The limit of the setting's spend or gain, or NULL. */
const MtLimit *mt_rule_setting_get_limit (const MtGame *game, const MtRuleSetting *setting);

/* Whether more than one spend or gain has @limit. */
gboolean mt_limit_is_shared (const MtGame *game, const MtLimit *limit);

/* A period is 0 for no limit, then each unit of the clock, then a roll. */
int mt_limit_get_period (const MtGame *game, const MtLimit *limit);

int mt_worth_count_symbol (MtWorth worth, int place);

/* The kinds of dice that a group can give, from 0 for the main kind; NULL past the last. */
const MtDieKind *mt_game_get_given_kind (const MtGame *game, int choice);
