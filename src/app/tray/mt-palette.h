/* The colours of dice, in each of the desktop's styles. */

#pragma once

#include <gdk/gdk.h>

#include "app/tray/mt-pose.h"

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
} MtScheme;

typedef struct
{
  GdkRGBA body;
  GdkRGBA edge;
  GdkRGBA ink;
  GdkRGBA ring;
  double rim; /* from 0 to 1: how far its edges are a wide rim */
} MtDieColors;

/* @color and @former_color are those of the die's kinds, or NULL where it has none. */
MtDieColors mt_palette_get_die_colors (MtScheme scheme, const MtDie *die, const MtPose *pose,
                                       const GdkRGBA *color, const GdkRGBA *former_color);

/* That of a die with no colour of its own. */
GdkRGBA mt_palette_get_plain_color (void);

/* What stands out most against the tray, and what stands out against that. */
GdkRGBA mt_palette_get_foreground (MtScheme scheme);
GdkRGBA mt_palette_get_background (MtScheme scheme);

GdkRGBA mt_palette_get_boon_color (MtScheme scheme);
GdkRGBA mt_palette_get_bane_color (MtScheme scheme);

/* @color in a light of @brightness: black at 0, itself at 1, white at 2. */
GdkRGBA mt_palette_shade (GdkRGBA color, double brightness);

/* Makes @color, at @opacity, the source of @cr. */
void mt_palette_use (cairo_t *cr, GdkRGBA color, double opacity);
