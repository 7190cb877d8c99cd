/* Where faces come from: chance, or a list typed after a throw of real dice. */

#pragma once

#include <glib.h>

typedef struct _MtDiceSource MtDiceSource;

/* Borrows @rand. Without one, every die shows a 1. */
MtDiceSource *mt_dice_source_new_random (GRand *rand);

/* @faces holds numbers parted by commas or spaces. On a ten-sided die, 0 is the ten. */
MtDiceSource *mt_dice_source_new_typed (const char *faces);

void mt_dice_source_free (MtDiceSource *source);

/* Always a possible face. What was wrong with typed ones is told by mt_dice_source_finish(). */
int mt_dice_source_draw (MtDiceSource *source, int sides);

/* Whether more faces were drawn than were typed. */
gboolean mt_dice_source_ran_out (const MtDiceSource *source);

/* Fails if the typed faces were impossible, too few or too many. */
gboolean mt_dice_source_finish (MtDiceSource *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDiceSource, mt_dice_source_free)
