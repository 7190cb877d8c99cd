/* The shapes of dice. Each is centred on the origin and just fits a sphere of radius 1. */

#pragma once

#include "app/tray/mt-space.h"

#define MT_SOLID_MAX_VERTICES 20
#define MT_SOLID_MAX_FACES 20
#define MT_FACE_MAX_CORNERS 5

typedef struct
{
  int n_corners;
  MtVector corners[MT_FACE_MAX_CORNERS]; /* clockwise, seen from outside */
  MtVector center;                       /* of the circle that touches every edge */
  double inradius;                       /* of the same */
  MtRotation upright; /* shows the face squarely, so its `front` is the outward normal */
} MtFace;

typedef struct
{
  int n_vertices;
  int n_faces;
  MtVector vertices[MT_SOLID_MAX_VERTICES];
  MtFace faces[MT_SOLID_MAX_FACES];
  MtVector lean; /* the turn from upright that shows its depth: an axis, as long as the angle */
} MtSolid;

/* The shape of a die with @sides, or a stand-in if it has none. Lives as long as the program. */
const MtSolid *mt_solid_for_sides (int sides);

/* The face that shows when a die of this shape has rolled @number. */
const MtFace *mt_solid_get_face (const MtSolid *solid, int number);

/* The number on @face of a die with @sides. A stand-in with too few faces carries the run of
 * numbers that holds @rolled, and one with too many repeats them. */
int mt_solid_get_number (const MtSolid *solid, const MtFace *face, int sides, int rolled);
