/* Undo and redo, from SQLite's changesets: a step costs only the rows that it touched. */

#pragma once

#include "campaign/mt-change.h"
#include "store/database/mt-database.h"

#define MT_UNDO_DEPTH 1000

typedef enum
{
  MT_UNDO,
  MT_REDO,
} MtDirection;

/* Writes the change, keeping what takes it back as @step. Nothing can be redone after it. */
void mt_undo_write_change (MtDatabase *database, const MtChange *change, gint64 step);

/* The step that would be taken in @direction, or 0. */
gint64 mt_undo_find_step (MtDatabase *database, int campaign, MtDirection direction);

/* Takes the step. Returns the set of the ids of the characters that it touched. */
GHashTable *mt_undo_take_step (MtDatabase *database, gint64 step, MtDirection direction);
