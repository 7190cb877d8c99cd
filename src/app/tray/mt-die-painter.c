#include "app/tray/mt-die-painter.h"

#include <math.h>

#include "app/tray/mt-die-words.h"
#include "app/tray/mt-raster.h"
#include "app/tray/mt-solid.h"

/* In radii of the die. */
#define BEVEL 0.02
#define RIM_BEVEL 0.05
#define CORNER_ROUNDING 0.13
#define SHADOW_SPREAD 0.16

#define MIN_BEVEL_PIXELS 0.55

/* The radii, in pixels, below which a detail would cost time and not be seen. */
#define MIN_RADIUS_FOR_POLISH 25 /* a sheen, and faces with round corners */
#define MIN_RADIUS_FOR_SHADOW 10

/* Marks fade in as their face turns to the viewer (a cosine) and grows on screen (in pixels). */
#define MIN_FACING 0.3
#define CLEAR_FACING 0.7
#define MIN_MARK_HEIGHT 10.0
#define CLEAR_MARK_HEIGHT 13.0

#define MAX_MARKS_OF_A_SORT 6
#define CANCELLED_OPACITY 0.3

/* Below this many sides there is no 9 to take a 6 for. */
#define MIN_SIDES_TO_UNDERLINE 9

/* A unit vector toward the lamp, which is above and to the left of the viewer. */
static const graphene_point3d_t lamp = { -0.36f, -0.48f, 0.8f };

typedef struct
{
  int n_corners;
  graphene_point_t corners[MT_SOLID_MAX_VERTICES];
} Polygon;

/* Where @vector appears on screen. The projection is parallel. */
static graphene_point_t
project (const graphene_matrix_t *rotation, const graphene_vec3_t *vector)
{
  graphene_vec3_t rotated;

  graphene_matrix_transform_vec3 (rotation, vector, &rotated);
  return (graphene_point_t){ graphene_vec3_get_x (&rotated), graphene_vec3_get_y (&rotated) };
}

static graphene_point3d_t
get_rotated_normal (const graphene_matrix_t *rotation, const MtFace *face)
{
  graphene_vec3_t rotated;
  graphene_point3d_t normal;

  graphene_matrix_transform_vec3 (rotation, &face->normal, &rotated);
  return *graphene_point3d_init_from_vec3 (&normal, &rotated);
}

static graphene_point_t
step_toward (graphene_point_t from, graphene_point_t to, double distance)
{
  const double length = graphene_point_distance (&from, &to, NULL, NULL);
  graphene_point_t step;

  graphene_point_interpolate (&from, &to, length > 2 * distance ? distance / length : 0.5, &step);
  return step;
}

static void
trace_sharp (cairo_t *cr, const Polygon *polygon)
{
  for (int i = 0; i < polygon->n_corners; i++)
    cairo_line_to (cr, polygon->corners[i].x, polygon->corners[i].y);
  cairo_close_path (cr);
}

static void
trace_rounded (cairo_t *cr, const Polygon *polygon, double rounding)
{
  const int n = polygon->n_corners;

  for (int i = 0; i < n; i++)
    {
      const graphene_point_t corner = polygon->corners[i];
      const graphene_point_t from =
          step_toward (corner, polygon->corners[(i + n - 1) % n], rounding);
      const graphene_point_t to = step_toward (corner, polygon->corners[(i + 1) % n], rounding);

      cairo_line_to (cr, from.x, from.y);
      cairo_curve_to (cr, corner.x, corner.y, corner.x, corner.y, to.x, to.y);
    }
  cairo_close_path (cr);
}

/* In doubles, so that rounding cannot misjudge the corners of a face that is seen edge on. */
static gboolean
turns_left (graphene_point_t a, graphene_point_t b, graphene_point_t c)
{
  return ((double) b.x - a.x) * ((double) c.y - a.y) < ((double) b.y - a.y) * ((double) c.x - a.x);
}

/* The convex hull of the projected vertices, by gift wrapping. */
static Polygon
find_silhouette (const MtSolid *solid, const graphene_matrix_t *rotation)
{
  graphene_point_t points[MT_SOLID_MAX_VERTICES] = { 0 };
  Polygon hull = { 0 };
  int leftmost = 0;
  int current = 0;

  for (int i = 0; i < solid->n_vertices; i++)
    {
      points[i] = project (rotation, &solid->vertices[i]);
      if (points[i].x < points[leftmost].x)
        leftmost = i;
    }

  current = leftmost;
  do
    {
      int next = (current + 1) % solid->n_vertices;

      for (int i = 0; i < solid->n_vertices; i++)
        if (i != next && turns_left (points[current], points[next], points[i]))
          next = i;
      hull.corners[hull.n_corners++] = points[current];
      current = next;
    }
  while (current != leftmost && hull.n_corners < solid->n_vertices);
  return hull;
}

/* A few faint layers pass for a blur, at a fraction of its cost. */
static void
paint_shadow (cairo_t *cr, const MtDieScene *scene, const Polygon *silhouette)
{
  const MtPose *pose = scene->pose;
  const int n_layers = MAX ((int) (0.65 * sqrt (pose->steady_radius)), 1);
  const double depth =
      (scene->scheme.dark ? 0.55 : 0.26) * (1 - 0.4 * pose->lift) * (1 - pose->struck);

  cairo_set_source_rgba (cr, 0, 0, 0, depth / n_layers);
  for (int i = 0; i < n_layers; i++)
    {
      const double scale = 1.05 - SHADOW_SPREAD * (i + 0.5) / n_layers - 0.15 * pose->lift;

      cairo_save (cr);
      cairo_translate (cr, 0.04 + 0.12 * pose->lift, 0.12 + MT_DIE_SHADOW_PER_LIFT * pose->lift);
      cairo_scale (cr, scale, scale);
      trace_rounded (cr, silhouette, 2 * CORNER_ROUNDING);
      mt_raster_fill (cr);
      cairo_restore (cr);
    }
}

/* Faces are painted a little small, so that the silhouette shows between them as bevelled edges. */
static void
paint_face (cairo_t *cr, const MtDieScene *scene, const MtFace *face, graphene_point3d_t normal)
{
  const double plain_bevel = CLAMP (MIN_BEVEL_PIXELS / scene->pose->radius, BEVEL, RIM_BEVEL);
  const double bevel = plain_bevel + (RIM_BEVEL - plain_bevel) * scene->colors.rim;
  const double shadiness = lamp.z - graphene_point3d_dot (&normal, &lamp);
  /* Pale dice look dirty in deep shade. */
  const double relief = scene->scheme.dark ? 0.5 : 0.44 - 0.24 * scene->pose->dimmed;
  const double brightness = 1 - relief * (shadiness + 0.3 * (1 - normal.z));
  Polygon polygon = { .n_corners = face->n_corners };

  for (int i = 0; i < face->n_corners; i++)
    {
      graphene_vec3_t corner;

      graphene_vec3_interpolate (&face->corners[i], &face->center, bevel / face->inradius, &corner);
      polygon.corners[i] = project (&scene->pose->rotation, &corner);
    }

  if (scene->pose->steady_radius >= MIN_RADIUS_FOR_POLISH)
    trace_rounded (cr, &polygon, CORNER_ROUNDING * 0.75);
  else
    trace_sharp (cr, &polygon);
  mt_palette_use (cr, mt_palette_shade (scene->colors.body, brightness), 1);
  mt_raster_fill (cr);
}

/* One sheen across the whole die rounds off the flat shading of its faces. */
static void
paint_sheen (cairo_t *cr, const MtDieScene *scene, const Polygon *silhouette)
{
  const double strength = 1 - 0.65 * scene->pose->dimmed;

  trace_rounded (cr, silhouette, CORNER_ROUNDING);
  mt_raster_fill_sheen (cr, 0.27 * strength, 0.25 * strength);
}

static void
paint_symbols (cairo_t *cr, const MtDieScene *scene, MtWorth worth, gboolean rolled, double opacity)
{
  const struct
  {
    MtMark mark;
    int count;
    double cancelled;
  } sorts[] = {
    { MT_MARK_SUCCESS, MIN (ABS (worth.value), MAX_MARKS_OF_A_SORT), 0 },
    { MT_MARK_BOON, MIN (worth.boons, MAX_MARKS_OF_A_SORT), scene->pose->cancelled_boons },
    { MT_MARK_BANE, MIN (worth.banes, MAX_MARKS_OF_A_SORT), scene->pose->cancelled_banes },
  };
  const int total = sorts[0].count + sorts[1].count + sorts[2].count;
  int place = 0;

  for (gsize sort = 0; sort < G_N_ELEMENTS (sorts); sort++)
    for (int i = 0; i < sorts[sort].count; i++)
      {
        const double faded = rolled ? CLAMP (sorts[sort].cancelled - i, 0, 1) : 0;

        mt_palette_use (cr, scene->colors.ink, opacity * (1 - (1 - CANCELLED_OPACITY) * faded));
        mt_mark_paint_among (cr, sorts[sort].mark, place++, total);
      }
}

/* Makes the face's incircle the unit circle of @cr. The projection is parallel, so this is exact.
 */
static void
enter_face (cairo_t *cr, const MtFace *face, const graphene_matrix_t *rotation)
{
  const graphene_point_t right = project (rotation, &face->right);
  const graphene_point_t down = project (rotation, &face->down);
  const graphene_point_t center = project (rotation, &face->center);

  cairo_transform (cr, &(cairo_matrix_t){ right.x, right.y, down.x, down.y, center.x, center.y });
  cairo_scale (cr, face->inradius, face->inradius);
}

static double
get_mark_opacity (const MtDieScene *scene, const MtFace *face, gboolean rolled)
{
  const MtPose *pose = scene->pose;
  const double facing = get_rotated_normal (&pose->rotation, face).z;
  const double height = 2 * face->inradius * pose->radius * facing;
  const double opacity = CLAMP ((facing - MIN_FACING) / (CLEAR_FACING - MIN_FACING), 0, 1);

  if (rolled)
    return opacity;

  /* At rest only the rolled face should be read. */
  return opacity * CLAMP ((height - MIN_MARK_HEIGHT) / (CLEAR_MARK_HEIGHT - MIN_MARK_HEIGHT), 0, 1)
         * (1 - pose->settled * (scene->scheme.high_contrast ? 1 : 0.8));
}

static void
paint_marks (cairo_t *cr, const MtDieScene *scene, const MtSolid *solid, const MtFace *face)
{
  const MtDie *die = scene->die;
  const gboolean rolled = face == mt_solid_get_face (solid, die->face);
  const int number = mt_solid_get_number (solid, face, die->sides, die->face);
  const double opacity = get_mark_opacity (scene, face, rolled);

  if (opacity <= 0)
    return;

  cairo_save (cr);
  enter_face (cr, face, &scene->pose->rotation);
  mt_palette_use (cr, scene->colors.ink, opacity);
  if (die->reading == MT_READING_SYMBOLS)
    {
      if (rolled || scene->faces != NULL)
        paint_symbols (cr, scene, rolled ? die->worth : scene->faces[number - 1], rolled, opacity);
    }
  else if (mt_die_is_fudge (die))
    {
      const MtSign sign = mt_die_get_fudge_sign (number);

      if (sign != MT_SIGN_NONE)
        mt_mark_paint_among (cr, sign == MT_SIGN_PLUS ? MT_MARK_PLUS : MT_MARK_MINUS, 0, 1);
    }
  else
    mt_numerals_paint (scene->numerals, cr, number,
                       die->sides >= MIN_SIDES_TO_UNDERLINE && (number == 6 || number == 9));
  cairo_restore (cr);
}

void
mt_die_paint (cairo_t *cr, const MtDieScene *scene)
{
  const MtPose *pose = scene->pose;
  const MtSolid *solid = mt_solid_for_sides (scene->die->sides);
  const Polygon silhouette = find_silhouette (solid, &pose->rotation);

  if (pose->steady_radius >= MIN_RADIUS_FOR_SHADOW)
    paint_shadow (cr, scene, &silhouette);

  trace_rounded (cr, &silhouette, CORNER_ROUNDING);
  mt_palette_use (cr, scene->colors.edge, 1);
  mt_raster_fill (cr);

  for (int i = 0; i < solid->n_faces; i++)
    {
      const graphene_point3d_t normal = get_rotated_normal (&pose->rotation, &solid->faces[i]);

      if (normal.z > 0)
        paint_face (cr, scene, &solid->faces[i], normal);
    }
  if (pose->steady_radius >= MIN_RADIUS_FOR_POLISH)
    paint_sheen (cr, scene, &silhouette);
  for (int i = 0; i < solid->n_faces; i++)
    paint_marks (cr, scene, solid, &solid->faces[i]);

  if (scene->scheme.high_contrast)
    {
      trace_rounded (cr, &silhouette, CORNER_ROUNDING);
      mt_palette_use (cr, mt_palette_get_foreground (scene->scheme), 1);
      cairo_set_line_width (cr, MAX (BEVEL, 1 / pose->radius));
      cairo_stroke (cr);
    }
}
