/* The dialogs in which the selected character's items are made and edited. An item with an id of 0
 * is a new one, and only fills the fields. */

#pragma once

#include "app/mt-window-state.h"

void mt_counter_dialog_present (gpointer parent, MtDesk *desk, const MtCounter *counter);
void mt_saved_roll_dialog_present (gpointer parent, MtDesk *desk, const MtSavedRoll *roll);
void mt_task_dialog_present (gpointer parent, MtDesk *desk, const MtTask *task);
