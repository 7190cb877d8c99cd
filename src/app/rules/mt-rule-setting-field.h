/* One house rule in the window: its name, its control, and a way back once it is changed. */

#pragma once

#include "app/mt-window-state.h"
#include "house-rules/mt-rule-settings.h"

#define MT_TYPE_KNOB_FIELD (mt_knob_field_get_type ())

G_DECLARE_FINAL_TYPE (MtKnobField, mt_knob_field, MT, KNOB_FIELD, GtkBox)

/* It follows the campaign by itself. What is refused is told in @error_label. */
GtkWidget *mt_knob_field_new (MtDesk *desk, const MtKnob *knob, GtkLabel *error_label);

/* Turns @knob as mt_command_turn_knob() does, and shows in @error_label why not. */
gboolean mt_knob_turn (MtDesk *desk, const MtKnob *knob, int value, const char *text,
                       GtkLabel *error_label);
