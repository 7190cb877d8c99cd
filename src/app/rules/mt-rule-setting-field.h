/* MtRuleSettingField edits one rule setting, with a label, a control and a reset button. */

#pragma once

#include <gtk/gtk.h>

#include "house-rules/mt-rule-settings.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_RULE_SETTING_FIELD (mt_rule_setting_field_get_type ())

G_DECLARE_FINAL_TYPE (MtRuleSettingField, mt_rule_setting_field, MT, RULE_SETTING_FIELD, GtkBox)

/* The field updates when the campaign changes. A refused change is explained in @error_label. */
GtkWidget *mt_rule_setting_field_new (MtWindowState *window_state, const MtRuleSetting *setting,
                                      GtkLabel *error_label);

/* Changes @setting with mt_command_change_rule_setting(), and shows any refusal in @error_label. */
gboolean mt_rule_setting_change (MtWindowState *window_state, const MtRuleSetting *setting,
                                 int value, const char *text, GtkLabel *error_label);
