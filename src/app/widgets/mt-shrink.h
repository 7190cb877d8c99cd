/* Draws a column a little smaller when it lacks a little height, so that all of it stays in view.
 */

#pragma once

#include <adwaita.h>

/* Has @bin lay out its child in this way. */
void mt_shrink_to_fit (AdwBin *bin);
