#include "app/tray/mt-space.h"

#include <math.h>

MtVector
mt_vector_add (MtVector a, MtVector b)
{
  return (MtVector){ a.x + b.x, a.y + b.y, a.z + b.z };
}

MtVector
mt_vector_subtract (MtVector a, MtVector b)
{
  return (MtVector){ a.x - b.x, a.y - b.y, a.z - b.z };
}

MtVector
mt_vector_scale (MtVector vector, double factor)
{
  return (MtVector){ vector.x * factor, vector.y * factor, vector.z * factor };
}

MtVector
mt_vector_cross (MtVector a, MtVector b)
{
  return (MtVector){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

double
mt_vector_dot (MtVector a, MtVector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

double
mt_vector_length (MtVector vector)
{
  return sqrt (mt_vector_dot (vector, vector));
}

MtVector
mt_vector_normalize (MtVector vector)
{
  const double length = mt_vector_length (vector);

  return length > 0 ? mt_vector_scale (vector, 1 / length) : vector;
}

MtVector
mt_vector_mix (MtVector from, MtVector to, double share)
{
  return mt_vector_add (mt_vector_scale (from, 1 - share), mt_vector_scale (to, share));
}

MtVector
mt_rotation_apply (const MtRotation *rotation, MtVector vector)
{
  return (MtVector){
    mt_vector_dot (rotation->right, vector),
    mt_vector_dot (rotation->down, vector),
    mt_vector_dot (rotation->front, vector),
  };
}

/* Rodrigues' formula. */
static MtVector
turn_vector (MtVector vector, MtVector axis, double angle)
{
  const MtVector along = mt_vector_scale (axis, mt_vector_dot (axis, vector));

  return mt_vector_add (mt_vector_mix (along, vector, cos (angle)),
                        mt_vector_scale (mt_vector_cross (axis, vector), sin (angle)));
}

void
mt_rotation_turn (MtRotation *rotation, MtVector axis, double angle)
{
  /* Turning the object one way is turning the viewer's axes, within the object, the other way. */
  const MtVector inner_axis =
      mt_vector_add (mt_vector_add (mt_vector_scale (rotation->right, axis.x),
                                    mt_vector_scale (rotation->down, axis.y)),
                     mt_vector_scale (rotation->front, axis.z));

  rotation->right = turn_vector (rotation->right, inner_axis, -angle);
  rotation->down = turn_vector (rotation->down, inner_axis, -angle);
  rotation->front = turn_vector (rotation->front, inner_axis, -angle);
}
