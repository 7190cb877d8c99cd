/* Paints the solid of one die, with its shadow and what is on its faces. */

#pragma once

#include "app/tray/mt-marks.h"
#include "app/tray/mt-palette.h"

/* How far its shadow moves away from a die that is lifted by one radius. */
#define MT_DIE_SHADOW_PER_LIFT 0.42

/* All that is needed to paint one die in one frame. It borrows what it points to. */
typedef struct
{
  const MtDie *die;
  const MtPose *pose;
  const MtWorth *faces; /* of a symbol die, by number; NULL if its kind is unknown */
  MtBadge badge;
  MtScheme scheme;
  MtDieColors colors;
  MtNumerals *numerals;
} MtDieScene;

/* Paints at the origin of @cr, whose unit must be the die's radius, and which needs
 * mt_raster_attach(). */
void mt_die_paint (cairo_t *cr, const MtDieScene *scene);
