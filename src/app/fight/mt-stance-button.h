/* A toggle for a stance that lasts the turn, such as dodging. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

typedef enum
{
  MT_STANCE_OF_SELECTED,
  MT_STANCE_OF_OPPONENT, /* in the draft; hidden if there is none */
} MtStanceHolder;

GtkWidget *mt_stance_button_new (MtWindowState *window_state, const MtStance *stance,
                                 MtStanceHolder holder);
/* Takes the stance or gives it up. */
void mt_stance_toggle (MtWindowState *window_state, int id, const char *stance);
