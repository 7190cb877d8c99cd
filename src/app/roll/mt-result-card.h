/* MtResultCard shows the dice tray, the latest roll's result, and the choices still open for that
 * roll. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_RESULT_CARD (mt_result_card_get_type ())
G_DECLARE_FINAL_TYPE (MtResultCard, mt_result_card, MT, RESULT_CARD, GtkBox)

GtkWidget *mt_result_card_new (MtWindowState *window_state);

/* Keeps @widget, which would give the result away, out of sight while dice are falling. */
void mt_result_card_veil (MtResultCard *self, GtkWidget *widget);
/* Deals the damage of a hit, or else accepts the open roll. */
void mt_result_card_accept (MtResultCard *self);

/* Moves the focus to the dice that can be picked for a reroll, or says that there are none. */
void mt_result_card_start_picking (MtResultCard *self);
