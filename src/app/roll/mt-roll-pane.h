/* MtRollPane is the pane in which the user builds a roll, spends points on it, and sees the
 * result. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROLL_PANE (mt_roll_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtRollPane, mt_roll_pane, MT, ROLL_PANE, AdwBin)

MtRollPane *mt_roll_pane_new (MtWindowState *window_state);

void mt_roll_pane_start_typing (MtRollPane *self);

/* Rolls the draft; with real dice, moves to the field for their faces. */
void mt_roll_pane_roll (MtRollPane *self);
void mt_roll_pane_choose_opponent (MtRollPane *self);
/* Changes the pool's plain number. */
void mt_roll_pane_step (MtRollPane *self, int by);
/* Presses the spend at @place among the selected character's, or with @others among the other
 * characters'. */
void mt_roll_pane_spend (MtRollPane *self, gboolean others, int place);
/* Deals the damage of a hit, or else accepts the open roll. */
void mt_roll_pane_accept (MtRollPane *self);

void mt_roll_pane_pick_dice (MtRollPane *self);
void mt_roll_pane_choose_standard_roll (MtRollPane *self);
