/* Where a roll is put together, paid for and watched. */

#pragma once

#include <adwaita.h>

#include "app/mt-desk.h"

#define MT_TYPE_ROLL_PANE (mt_roll_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtRollPane, mt_roll_pane, MT, ROLL_PANE, AdwBin)

MtRollPane *mt_roll_pane_new (MtDesk *desk);

void mt_roll_pane_start_typing (MtRollPane *self);

/* Rolls the draft; with real dice, moves to the field for their faces. */
void mt_roll_pane_roll (MtRollPane *self);
