/* The room that each die has to itself at one moment of a timeline. No two spots ever overlap, so
 * dice that keep within theirs never pass through each other. */

#pragma once

#include <graphene.h>

#include "app/tray/mt-timeline.h"

/* A disc, in pixels. */
typedef struct
{
  graphene_point_t center;
  double radius;      /* 0 while the die is out of sight */
  double full_radius; /* what that is once the die has appeared */
  double heading;     /* the angle at which the die is thrown */
} MtSpot;

/* The spot of every die at @time in a tray of the given size. Free the array with g_free(). */
MtSpot *mt_spots_find (const MtTimeline *timeline, double time, double width, double height);

/* How far the spot at @index could widen, up to @wanted, if each of the others did the same. */
double mt_spots_get_leeway (const MtSpot *spots, guint n_spots, guint index, double wanted);
