/* Reads the faces of a throw by another plan, to tell what they would have come to. */

#pragma once

#include "dice/mt-throw.h"

/* @throw, which was made from @plan, as a throw of @other; for the caller. Bought dice are the
 * first to be left out, with all that they added, and an upgraded die shows its face as its former
 * kind.
 *
 * NULL if @other needs a die that was not thrown. Of a throw without faces, only a difference in
 * base or granted successes can be told. */
MtThrow *mt_throw_replay (const MtThrow *throw, const MtDicePlan *plan, const MtDicePlan *other);
