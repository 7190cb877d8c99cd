/* Vectors and rotations. As on screen, x runs right and y down; z points at the viewer. */

#pragma once

typedef struct
{
  double x;
  double y;
  double z;
} MtVector;

/* The three directions that the rotation turns into the x, y and z axes. */
typedef struct
{
  MtVector right;
  MtVector down;
  MtVector front;
} MtRotation;

MtVector mt_vector_add (MtVector a, MtVector b);
MtVector mt_vector_subtract (MtVector a, MtVector b);
MtVector mt_vector_scale (MtVector vector, double factor);
MtVector mt_vector_cross (MtVector a, MtVector b);
double mt_vector_dot (MtVector a, MtVector b);
double mt_vector_length (MtVector vector);

/* The zero vector stays as it is. */
MtVector mt_vector_normalize (MtVector vector);

/* @from at a @share of 0, @to at 1. */
MtVector mt_vector_mix (MtVector from, MtVector to, double share);

MtVector mt_rotation_apply (const MtRotation *rotation, MtVector vector);

/* Follows @rotation with a turn of @angle radians about @axis, a unit vector on screen. */
void mt_rotation_turn (MtRotation *rotation, MtVector axis, double angle);
