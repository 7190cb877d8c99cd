#include "app/tray/mt-solid.h"

#include <glib.h>
#include <math.h>

#define GOLDEN_RATIO 1.618033988749895
#define TOLERANCE 1e-6
#define PERCENTILE_SIDES 100

typedef enum
{
  TETRAHEDRON,
  CUBE,
  OCTAHEDRON,
  TRAPEZOHEDRON,
  DODECAHEDRON,
  ICOSAHEDRON,
  N_SHAPES,
} Shape;

static void
add_vertex (MtSolid *solid, MtVector vertex)
{
  for (int i = 0; i < solid->n_vertices; i++)
    if (mt_vector_length (mt_vector_subtract (solid->vertices[i], vertex)) < TOLERANCE)
      return;
  solid->vertices[solid->n_vertices++] = vertex;
}

/* Adds the directions (±x, ±y, ±z) and their cyclic permutations. */
static void
add_symmetric_vertices (MtSolid *solid, double x, double y, double z)
{
  for (int signs = 0; signs < 8; signs++)
    {
      const MtVector v = mt_vector_normalize (
          (MtVector){ signs & 1 ? -x : x, signs & 2 ? -y : y, signs & 4 ? -z : z });

      add_vertex (solid, v);
      add_vertex (solid, (MtVector){ v.y, v.z, v.x });
      add_vertex (solid, (MtVector){ v.z, v.x, v.y });
    }
}

static void
add_tetrahedron_vertices (MtSolid *solid)
{
  for (int x = -1; x <= 1; x += 2)
    for (int y = -1; y <= 1; y += 2)
      add_vertex (solid, mt_vector_normalize ((MtVector){ x, y, x * y }));
}

static void
add_trapezohedron_vertices (MtSolid *solid)
{
  /* Only at this height does the zigzag girdle make each kite flat. */
  const double step = G_PI / 5;
  const double height = (1 - cos (step)) / (1 + cos (step));
  const double girth = sqrt (1 - height * height);

  add_vertex (solid, (MtVector){ 0, 0, 1 });
  add_vertex (solid, (MtVector){ 0, 0, -1 });
  for (int i = 0; i < 10; i++)
    add_vertex (solid, (MtVector){ girth * cos (i * step), girth * sin (i * step),
                                   i % 2 == 0 ? height : -height });
}

static void
sort_corners (MtFace *face, MtVector normal)
{
  MtVector *corners = face->corners;

  /* The polygon is convex, so seen from its first corner the others form a fan. */
  for (int i = 1; i < face->n_corners; i++)
    for (int j = i + 1; j < face->n_corners; j++)
      {
        const MtVector earlier = corners[i];
        const MtVector turn = mt_vector_cross (mt_vector_subtract (earlier, corners[0]),
                                               mt_vector_subtract (corners[j], corners[0]));

        if (mt_vector_dot (turn, normal) < 0)
          {
            corners[i] = corners[j];
            corners[j] = earlier;
          }
      }
}

static MtVector
edge_direction (const MtFace *face, int from)
{
  const int to = from + 1 < face->n_corners ? from + 1 : 0;

  return mt_vector_normalize (mt_vector_subtract (face->corners[to], face->corners[from]));
}

/* The centre of the incircle is the mean of the corners, weighted by the sines of their angles. */
static void
find_incircle (MtFace *face)
{
  MtVector sum = { 0 };
  double weights = 0;

  for (int i = 0; i < face->n_corners; i++)
    {
      const int previous = i > 0 ? i - 1 : face->n_corners - 1;
      const double sine = mt_vector_length (
          mt_vector_cross (edge_direction (face, previous), edge_direction (face, i)));

      sum = mt_vector_add (sum, mt_vector_scale (face->corners[i], sine));
      weights += sine;
    }
  face->center = mt_vector_scale (sum, 1 / weights);
  face->inradius = mt_vector_length (mt_vector_cross (
      mt_vector_subtract (face->center, face->corners[0]), edge_direction (face, 0)));
}

/* A square stands on an edge. Other faces point their farthest corner up. */
static MtVector
find_down (const MtFace *face, Shape shape)
{
  MtVector down = { 0 };

  if (shape == CUBE)
    return edge_direction (face, 0);

  for (int i = 0; i < face->n_corners; i++)
    {
      const MtVector from_corner = mt_vector_subtract (face->center, face->corners[i]);

      if (mt_vector_length (from_corner) > mt_vector_length (down) + TOLERANCE)
        down = from_corner;
    }
  return mt_vector_normalize (down);
}

/* Adds the plane through three vertices as a face, if it is a new one and cuts nothing off. */
static void
try_face (MtSolid *solid, Shape shape, MtVector a, MtVector b, MtVector c)
{
  MtVector normal =
      mt_vector_normalize (mt_vector_cross (mt_vector_subtract (b, a), mt_vector_subtract (c, a)));
  MtFace face = { 0 };

  if (mt_vector_dot (normal, a) < 0)
    normal = mt_vector_scale (normal, -1);

  for (int i = 0; i < solid->n_faces; i++)
    if (mt_vector_dot (solid->faces[i].upright.front, normal) > 1 - TOLERANCE)
      return;
  for (int i = 0; i < solid->n_vertices; i++)
    if (mt_vector_dot (mt_vector_subtract (solid->vertices[i], a), normal) > TOLERANCE)
      return;

  for (int i = 0; i < solid->n_vertices; i++)
    if (mt_vector_dot (mt_vector_subtract (solid->vertices[i], a), normal) > -TOLERANCE)
      face.corners[face.n_corners++] = solid->vertices[i];
  sort_corners (&face, normal);
  find_incircle (&face);
  face.upright.front = normal;
  face.upright.down = find_down (&face, shape);
  face.upright.right = mt_vector_cross (face.upright.down, normal);
  solid->faces[solid->n_faces++] = face;
}

static void
build (MtSolid *solid, Shape shape)
{
  static const MtVector leans[N_SHAPES] = {
    [TETRAHEDRON] = { -0.2, -0.54 },   [CUBE] = { -0.24, -0.28 },
    [OCTAHEDRON] = { 0.06, -0.1 },     [TRAPEZOHEDRON] = { 0.36, 0 },
    [DODECAHEDRON] = { -0.04, -0.06 }, [ICOSAHEDRON] = { -0.03, -0.04 },
  };
  const MtVector *vertices = solid->vertices;

  solid->lean = leans[shape];
  if (shape == TETRAHEDRON)
    add_tetrahedron_vertices (solid);
  if (shape == CUBE || shape == DODECAHEDRON)
    add_symmetric_vertices (solid, 1, 1, 1);
  if (shape == OCTAHEDRON)
    add_symmetric_vertices (solid, 1, 0, 0);
  if (shape == TRAPEZOHEDRON)
    add_trapezohedron_vertices (solid);
  if (shape == DODECAHEDRON)
    add_symmetric_vertices (solid, 0, 1 / GOLDEN_RATIO, GOLDEN_RATIO);
  if (shape == ICOSAHEDRON)
    add_symmetric_vertices (solid, 0, 1, GOLDEN_RATIO);

  for (int a = 0; a < solid->n_vertices; a++)
    for (int b = a + 1; b < solid->n_vertices; b++)
      for (int c = b + 1; c < solid->n_vertices; c++)
        try_face (solid, shape, vertices[a], vertices[b], vertices[c]);
}

const MtSolid *
mt_solid_for_sides (int sides)
{
  static MtSolid solids[N_SHAPES];
  static gsize built = 0;

  if (g_once_init_enter (&built))
    {
      for (Shape shape = 0; shape < N_SHAPES; shape++)
        build (&solids[shape], shape);
      g_once_init_leave (&built, 1);
    }

  if (sides == 4)
    return &solids[TETRAHEDRON];
  if (sides >= PERCENTILE_SIDES)
    return &solids[TRAPEZOHEDRON];
  for (Shape shape = CUBE; shape < ICOSAHEDRON; shape++)
    if (sides <= solids[shape].n_faces)
      return &solids[shape];
  return &solids[ICOSAHEDRON];
}

const MtFace *
mt_solid_get_face (const MtSolid *solid, int number)
{
  return &solid->faces[(number - 1) % solid->n_faces];
}

int
mt_solid_get_number (const MtSolid *solid, const MtFace *face, int sides, int rolled)
{
  const int offset = (int) (face - mt_solid_get_face (solid, rolled));

  return (rolled - 1 + offset) % sides + 1;
}
