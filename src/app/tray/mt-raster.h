/* A quicker cairo_fill() for small shapes. Cairo takes longer to set up a fill, and to blend a
 * translucent one, than a frame can spare for the hundreds that make a throw.
 *
 * Paths are still built with cairo. The fills paint over what is there, and ignore the clip. */

#pragma once

#include <cairo.h>

/* Makes the fills below quick in @cr, whose target must be an ARGB32 image. */
void mt_raster_attach (cairo_t *cr);

/* Fills and clears the path of @cr with its source, which must be a plain colour. Without
 * mt_raster_attach() this is cairo_fill(). */
void mt_raster_fill (cairo_t *cr);

/* Fills and clears the path of an attached @cr with a gradient from its upper left to its lower
 * right: from white of the opacity @light, through nothing at the origin, to black of the opacity
 * @shade. Its ends are one unit from the origin. */
void mt_raster_fill_sheen (cairo_t *cr, double light, double shade);
