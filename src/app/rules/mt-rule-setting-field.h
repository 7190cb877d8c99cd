/* One house rule in the window: its name, its control, and a way back once it is changed. */

#pragma once

#include <gtk/gtk.h>

#include "house-rules/mt-rule-settings.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_RULE_SETTING_FIELD (mt_rule_setting_field_get_type ())

G_DECLARE_FINAL_TYPE (MtRuleSettingField, mt_rule_setting_field, MT, RULE_SETTING_FIELD, GtkBox)

/* It follows the campaign by itself. What is refused is told in @error_label. */
GtkWidget *mt_rule_setting_field_new (MtWindowState *window_state, const MtRuleSetting *setting,
                                      GtkLabel *error_label);

/* Turns @setting as mt_command_change_rule_setting() does, and shows in @error_label why not. */
gboolean mt_rule_setting_change (MtWindowState *window_state, const MtRuleSetting *setting,
                                 int value, const char *text, GtkLabel *error_label);
