/* MtAwardField takes an amount and a note, and awards experience or Beats. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_AWARD_FIELD (mt_award_field_get_type ())
G_DECLARE_FINAL_TYPE (MtAwardField, mt_award_field, MT, AWARD_FIELD, GtkBox)

GtkWidget *mt_award_field_new_for_selected (MtWindowState *window_state);
/* Awards to every player character, for the game @session with that number. */
GtkWidget *mt_award_field_new_for_players (MtWindowState *window_state, int session);
