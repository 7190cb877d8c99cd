/* The shapes of dice. Each is centred on the origin and just fits a sphere of radius 1.
 * As on screen, x runs right and y down; z points at the viewer. */

#pragma once

#include <graphene.h>

#define MT_SOLID_MAX_VERTICES 20
#define MT_SOLID_MAX_FACES 20
#define MT_FACE_MAX_CORNERS 5

typedef struct
{
  int n_corners;
  graphene_vec3_t corners[MT_FACE_MAX_CORNERS]; /* clockwise, seen from outside */
  graphene_vec3_t center;                       /* of the circle that touches every edge */
  double inradius;                              /* of the same */
  graphene_vec3_t normal;                       /* a unit vector that points outward */
  graphene_vec3_t right; /* the unit vectors along which the face's number is written */
  graphene_vec3_t down;
  graphene_matrix_t upright; /* turns `right`, `down` and `normal` into the x, y and z axes */
} MtFace;

typedef struct
{
  int n_vertices;
  int n_faces;
  graphene_vec3_t vertices[MT_SOLID_MAX_VERTICES];
  MtFace faces[MT_SOLID_MAX_FACES];
  graphene_vec3_t
      lean; /* the turn from upright that shows its depth: an axis, as long as the angle */
} MtSolid;

/* The shape of a die with @sides, or a stand-in if it has none. Lives as long as the program. */
const MtSolid *mt_solid_for_sides (int sides);

/* The face that shows when a die of this shape has rolled @number. */
const MtFace *mt_solid_get_face (const MtSolid *solid, int number);

/* The number on @face of a die with @sides. A stand-in with too few faces carries the run of
 * numbers that holds @rolled, and one with too many repeats them. */
int mt_solid_get_number (const MtSolid *solid, const MtFace *face, int sides, int rolled);
