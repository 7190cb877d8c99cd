/* Where each die is, and how it looks, at one moment of a timeline. */

#pragma once

#include <graphene.h>

#include "app/tray/mt-timeline.h"

/* How far the ring around a success lies from the die's centre, in radii. */
#define MT_POSE_RING_RADIUS 1.1

/* How far through a pairing its boon and bane meet. */
#define MT_POSE_PAIRING_MEETS 0.65

typedef struct
{
  const MtDie *die;        /* as it is seen; borrowed from the timeline */
  graphene_point_t center; /* in pixels */
  double radius;           /* likewise */
  double
      steady_radius; /* leaves out bounces and pulses, so that detail chosen by it never flickers */
  graphene_matrix_t rotation;
  double lift; /* above the tray, in radii */

  /* How much of each applies, from 0 to 1. */
  double opacity;
  double settled;
  double upgraded; /* from its former kind into its own */
  double dimmed;
  double ringed;
  double struck; /* out, as a ghost */
  double ripple; /* how far one has spread from it; unseen at either end */

  /* How many of its marks have faded; a fraction while one is fading. */
  double cancelled_boons;
  double cancelled_banes;
  double cancelled_worth; /* of its successes, or of those that it takes away */
} MtPose;

/* The pose of every die at @time in a tray of the given size. Free the array with g_free(). */
MtPose *mt_pose_dice (const MtTimeline *timeline, double time, double width, double height);
