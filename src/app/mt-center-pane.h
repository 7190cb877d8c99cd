/* The middle of the window: the sheet, or the party view. It takes the focus itself when no field
 * should have it, so that single keys are heard. */

#pragma once

#include "app/mt-window-state.h"

#define MT_TYPE_STAGE (mt_stage_get_type ())
G_DECLARE_FINAL_TYPE (MtStage, mt_stage, MT, STAGE, GtkWidget)

MtStage *mt_stage_new (MtDesk *desk);
gboolean mt_stage_shows_party (MtStage *self);
void mt_stage_show_party (MtStage *self, gboolean party);
/* Pops @popover up near the top, for a key that has no button of its own in view. */
void mt_stage_pop_up (MtStage *self, GtkWidget *popover);
