/* The way out of a refusal: the unit of time whose end lifts the refusal. */

#pragma once

#include "game/mt-game.h"

/* For example, the scene if @refusal says that a @limit of "once a scene" is used up. Returns NULL
 * if waiting does not help. Both arguments may be NULL. */
const MtUnit *mt_way_out_find (const GError *refusal, const MtLimit *limit);
