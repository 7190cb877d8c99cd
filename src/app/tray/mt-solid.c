#include "app/tray/mt-solid.h"

#include <glib.h>
#include <math.h>

#define GOLDEN_RATIO 1.618034f
#define TOLERANCE 1e-4f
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

/* Adds the point of the unit sphere in the direction (x, y, z), unless the solid has it already. */
static void
add_vertex (MtSolid *solid, float x, float y, float z)
{
  graphene_vec3_t vertex;

  graphene_vec3_normalize (graphene_vec3_init (&vertex, x, y, z), &vertex);
  for (int i = 0; i < solid->n_vertices; i++)
    if (graphene_vec3_near (&solid->vertices[i], &vertex, TOLERANCE))
      return;
  solid->vertices[solid->n_vertices++] = vertex;
}

/* Adds the directions (±x, ±y, ±z) and their cyclic permutations. */
static void
add_symmetric_vertices (MtSolid *solid, float x, float y, float z)
{
  for (int signs = 0; signs < 8; signs++)
    {
      const graphene_point3d_t v = { signs & 1 ? -x : x, signs & 2 ? -y : y, signs & 4 ? -z : z };

      add_vertex (solid, v.x, v.y, v.z);
      add_vertex (solid, v.y, v.z, v.x);
      add_vertex (solid, v.z, v.x, v.y);
    }
}

static void
add_tetrahedron_vertices (MtSolid *solid)
{
  add_vertex (solid, -1, -1, 1);
  add_vertex (solid, -1, 1, -1);
  add_vertex (solid, 1, -1, -1);
  add_vertex (solid, 1, 1, 1);
}

static void
add_trapezohedron_vertices (MtSolid *solid)
{
  /* Only at this height does the zigzag girdle make each kite flat. */
  const float step = (float) G_PI / 5;
  const float height = (1 - cosf (step)) / (1 + cosf (step));
  const float girth = sqrtf (1 - height * height);

  add_vertex (solid, 0, 0, 1);
  add_vertex (solid, 0, 0, -1);
  for (int i = 0; i < 10; i++)
    add_vertex (solid, girth * cosf ((float) i * step), girth * sinf ((float) i * step),
                i % 2 == 0 ? height : -height);
}

/* (b − a) × (c − a): perpendicular to the triangle, and twice as long as its area. */
static graphene_vec3_t
get_triangle_normal (const graphene_vec3_t *a, const graphene_vec3_t *b, const graphene_vec3_t *c)
{
  graphene_vec3_t to_b;
  graphene_vec3_t to_c;
  graphene_vec3_t normal;

  graphene_vec3_subtract (b, a, &to_b);
  graphene_vec3_subtract (c, a, &to_c);
  graphene_vec3_cross (&to_b, &to_c, &normal);
  return normal;
}

static void
sort_corners (MtFace *face)
{
  graphene_vec3_t *corners = face->corners;

  /* The polygon is convex, so seen from its first corner the others form a fan. */
  for (int i = 1; i < face->n_corners; i++)
    for (int j = i + 1; j < face->n_corners; j++)
      {
        const graphene_vec3_t earlier = corners[i];
        const graphene_vec3_t turn = get_triangle_normal (&corners[0], &earlier, &corners[j]);

        if (graphene_vec3_dot (&turn, &face->normal) < 0)
          {
            corners[i] = corners[j];
            corners[j] = earlier;
          }
      }
}

static graphene_vec3_t
edge_direction (const MtFace *face, int from)
{
  const int to = from + 1 < face->n_corners ? from + 1 : 0;
  graphene_vec3_t direction;

  graphene_vec3_subtract (&face->corners[to], &face->corners[from], &direction);
  graphene_vec3_normalize (&direction, &direction);
  return direction;
}

/* The length of the part of @vector that is perpendicular to one of the face's edges. */
static float
measure_across_edge (const MtFace *face, int edge, const graphene_vec3_t *vector)
{
  const graphene_vec3_t direction = edge_direction (face, edge);
  graphene_vec3_t product;

  graphene_vec3_cross (vector, &direction, &product);
  return graphene_vec3_length (&product);
}

/* The centre of the incircle is the mean of the corners, weighted by the sines of their angles. */
static void
find_incircle (MtFace *face)
{
  graphene_vec3_t sum = *graphene_vec3_zero ();
  graphene_vec3_t from_corner;
  float weights = 0;

  for (int i = 0; i < face->n_corners; i++)
    {
      const graphene_vec3_t previous = edge_direction (face, i > 0 ? i - 1 : face->n_corners - 1);
      const float sine = measure_across_edge (face, i, &previous);
      graphene_vec3_t weighted;

      graphene_vec3_scale (&face->corners[i], sine, &weighted);
      graphene_vec3_add (&sum, &weighted, &sum);
      weights += sine;
    }
  graphene_vec3_scale (&sum, 1 / weights, &face->center);
  graphene_vec3_subtract (&face->center, &face->corners[0], &from_corner);
  face->inradius = measure_across_edge (face, 0, &from_corner);
}

/* A square stands on an edge. Other faces point their farthest corner up. */
static graphene_vec3_t
find_down (const MtFace *face, Shape shape)
{
  graphene_vec3_t down = *graphene_vec3_zero ();

  if (shape == CUBE)
    return edge_direction (face, 0);

  for (int i = 0; i < face->n_corners; i++)
    {
      graphene_vec3_t from_corner;

      graphene_vec3_subtract (&face->center, &face->corners[i], &from_corner);
      if (graphene_vec3_length (&from_corner) > graphene_vec3_length (&down) + TOLERANCE)
        down = from_corner;
    }
  graphene_vec3_normalize (&down, &down);
  return down;
}

static void
find_upright (MtFace *face, Shape shape)
{
  graphene_vec4_t right;
  graphene_vec4_t down;
  graphene_vec4_t normal;
  graphene_matrix_t inverse;

  face->down = find_down (face, shape);
  graphene_vec3_cross (&face->down, &face->normal, &face->right);
  graphene_matrix_init_from_vec4 (&inverse, graphene_vec4_init_from_vec3 (&right, &face->right, 0),
                                  graphene_vec4_init_from_vec3 (&down, &face->down, 0),
                                  graphene_vec4_init_from_vec3 (&normal, &face->normal, 0),
                                  graphene_vec4_w_axis ());
  graphene_matrix_transpose (&inverse, &face->upright);
}

/* Adds the plane through three vertices as a face, if it is a new one and cuts nothing off. */
static void
try_face (MtSolid *solid, Shape shape, const graphene_vec3_t *a, const graphene_vec3_t *b,
          const graphene_vec3_t *c)
{
  MtFace face = { .normal = get_triangle_normal (a, b, c) };
  gboolean is_corner[MT_SOLID_MAX_VERTICES] = { FALSE };

  graphene_vec3_normalize (&face.normal, &face.normal);
  if (graphene_vec3_dot (&face.normal, a) < 0)
    graphene_vec3_negate (&face.normal, &face.normal);

  for (int i = 0; i < solid->n_faces; i++)
    if (graphene_vec3_dot (&solid->faces[i].normal, &face.normal) > 1 - TOLERANCE)
      return;
  for (int i = 0; i < solid->n_vertices; i++)
    {
      const float height = graphene_vec3_dot (&solid->vertices[i], &face.normal)
                           - graphene_vec3_dot (a, &face.normal);

      if (height > TOLERANCE)
        return;
      is_corner[i] = height > -TOLERANCE;
    }

  for (int i = 0; i < solid->n_vertices; i++)
    if (is_corner[i])
      face.corners[face.n_corners++] = solid->vertices[i];
  sort_corners (&face);
  find_incircle (&face);
  find_upright (&face, shape);
  solid->faces[solid->n_faces++] = face;
}

static void
build (MtSolid *solid, Shape shape)
{
  static const graphene_point_t leans[N_SHAPES] = {
    [TETRAHEDRON] = { -0.2f, -0.54f },   [CUBE] = { -0.24f, -0.28f },
    [OCTAHEDRON] = { 0.06f, -0.1f },     [TRAPEZOHEDRON] = { 0.36f, 0 },
    [DODECAHEDRON] = { -0.04f, -0.06f }, [ICOSAHEDRON] = { -0.03f, -0.04f },
  };
  const graphene_vec3_t *vertices = solid->vertices;

  graphene_vec3_init (&solid->lean, leans[shape].x, leans[shape].y, 0);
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
        try_face (solid, shape, &vertices[a], &vertices[b], &vertices[c]);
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
