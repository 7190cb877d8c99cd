#pragma once

/* How the history names a house rule: by ids and numbers, which become words when it is read. */

#include "campaign/mt-event.h"
#include "house-rules/mt-rule-settings.h"

void mt_rule_setting_add_to_event (const MtRuleSetting *setting, MtEvent *event);

/* The name of the rule in @event, or with a @key the value under it; for the caller. A rule that
 * was set by its path in the game file reads as it was typed. */
char *mt_rule_setting_describe_event (const MtEvent *event, const MtGame *game, const char *key);
