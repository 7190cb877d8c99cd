#include "app/tray/mt-accents.h"

#include <math.h>

#include "app/tray/mt-die-words.h"
#include "app/tray/mt-raster.h"

/* In radii of the die. */
#define RING_WIDTH 0.065
#define RIPPLE_RADIUS 1.35
#define RESTING_REACH 1.18
#define BADGE_RADIUS 0.3
#define LARGE_DIE_BADGE_RADIUS 0.2
#define BADGE_OFFSET 0.72f
#define TOKEN_RADIUS 0.42
#define LINK_RISE 0.68
#define LINK_BOW 0.33
#define LINK_WIDTH 0.11
#define SPARK_RADIUS 0.24

#define BADGE_PIXELS 14
#define N_RAYS 10

/* A spark is a row of ever smaller dots, each this share of its way behind the last. */
#define N_SPARK_DOTS 8
#define SPARK_LAG 0.045

static void
trace_circle (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
}

/* Lines thin with the die, but never below a pixel. */
static double
get_line_width (const MtPose *pose, double width)
{
  return MAX (width, 1 / pose->radius);
}

static void
paint_ring (cairo_t *cr, double radius, double width)
{
  trace_circle (cr, radius + width / 2);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, MAX (radius - width / 2, 0), 2 * G_PI, 0);
  mt_raster_fill (cr);
}

/* In radii of a die of @radius pixels. A larger die needs less of its room for a badge. */
static double
get_badge_radius (double radius)
{
  return CLAMP (BADGE_PIXELS / radius, LARGE_DIE_BADGE_RADIUS, BADGE_RADIUS);
}

static gboolean
is_rippling (const MtPose *pose)
{
  return pose->ripple > 0 && pose->ripple < 1;
}

double
mt_accents_get_reach (const MtPose *pose)
{
  const double radii = is_rippling (pose) ? RIPPLE_RADIUS + RING_WIDTH
                                          : RESTING_REACH + MT_DIE_SHADOW_PER_LIFT * pose->lift;

  return radii * pose->radius + 1;
}

double
mt_accents_get_reach_between (const MtPose *from, const MtPose *to)
{
  return (1 + SPARK_RADIUS) * MAX (from->steady_radius, to->steady_radius) + 1;
}

void
mt_accents_paint_under (cairo_t *cr, const MtDieScene *scene)
{
  const MtPose *pose = scene->pose;

  if (pose->ringed > 0)
    {
      const double radius = MT_POSE_RING_RADIUS * (0.75 + 0.25 * pose->ringed);

      trace_circle (cr, radius);
      mt_palette_use (cr, scene->colors.body, 0.16 * pose->ringed);
      mt_raster_fill (cr);
      mt_palette_use (cr, scene->colors.ring, pose->ringed);
      paint_ring (cr, radius, get_line_width (pose, RING_WIDTH));
    }

  if (is_rippling (pose))
    {
      mt_palette_use (cr, scene->colors.ring, 1 - pose->ripple);
      paint_ring (cr, 0.9 + (RIPPLE_RADIUS - 0.9) * pose->ripple,
                  get_line_width (pose, 2 * RING_WIDTH));
    }
}

/* A disc of @color with @mark on it. */
static void
paint_badge (cairo_t *cr, MtScheme scheme, MtMark mark, GdkRGBA color, graphene_point_t center,
             double radius)
{
  const double mark_size = 0.72;

  /* A scale of 0 would put the cairo context into an error state. */
  if (radius < 0.01)
    return;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius, radius);
  trace_circle (cr, 1);
  mt_palette_use (cr, color, 1);
  mt_raster_fill (cr);
  cairo_scale (cr, mark_size, mark_size);
  mt_palette_use (cr, mt_palette_get_background (scheme), 1);
  mt_mark_paint (cr, mark);
  cairo_restore (cr);
}

void
mt_accents_paint_over (cairo_t *cr, const MtDieScene *scene)
{
  const MtDie *die = scene->die;
  const MtPose *pose = scene->pose;
  const MtScheme scheme = scene->scheme;
  const MtSign sign = mt_die_get_sign (die);
  const double badge_radius = get_badge_radius (pose->radius) * pose->settled;

  if (pose->struck > 0)
    {
      cairo_move_to (cr, -0.8, 0.8);
      cairo_rel_line_to (cr, 1.6 * pose->struck, -1.6 * pose->struck);
      mt_palette_use (cr, mt_palette_get_foreground (scheme), 1);
      cairo_set_line_width (cr, get_line_width (pose, RING_WIDTH));
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_stroke (cr);
    }

  if (sign != MT_SIGN_NONE)
    paint_badge (cr, scheme, sign == MT_SIGN_PLUS ? MT_MARK_PLUS : MT_MARK_MINUS,
                 mt_palette_get_foreground (scheme),
                 (graphene_point_t){ -BADGE_OFFSET, -BADGE_OFFSET }, 0.85 * badge_radius);

  if (scene->badge != MT_BADGE_NONE)
    paint_badge (cr, scheme, scene->badge == MT_BADGE_STAR ? MT_MARK_BOON : MT_MARK_BANE,
                 mt_palette_get_bane_color (scheme),
                 (graphene_point_t){ -BADGE_OFFSET, BADGE_OFFSET }, 1.25 * badge_radius);
  if (die->fate != MT_FATE_KEPT)
    return;
  for (int i = 0; die->reading == MT_READING_COUNT && die->worth.value > 1 && i < die->worth.value;
       i++)
    paint_badge (cr, scheme, MT_MARK_SUCCESS, scene->colors.ring,
                 (graphene_point_t){ BADGE_OFFSET, i == 0 ? -BADGE_OFFSET : BADGE_OFFSET },
                 1.25 * badge_radius * MIN (die->worth.value - i - pose->cancelled_worth, 1));
  paint_badge (cr, scheme, MT_MARK_BOON, mt_palette_get_boon_color (scheme),
               (graphene_point_t){ BADGE_OFFSET, -BADGE_OFFSET },
               1.25 * badge_radius * MIN (die->worth.boons - pose->cancelled_boons, 1));
  paint_badge (cr, scheme, MT_MARK_BANE, mt_palette_get_bane_color (scheme),
               (graphene_point_t){ BADGE_OFFSET, BADGE_OFFSET },
               1.25 * badge_radius * MIN (die->worth.banes - pose->cancelled_banes, 1));
}

void
mt_accents_paint_link (cairo_t *cr, MtScheme scheme, const MtPose *from, const MtPose *to)
{
  const double grown = MIN (from->settled, to->settled);
  const double radius = MIN (from->steady_radius, to->steady_radius);
  const graphene_point_t start = { from->center.x, from->center.y - (float) (LINK_RISE * radius) };
  const graphene_point_t end = { to->center.x, to->center.y - (float) (LINK_RISE * radius) };
  const double bow = LINK_BOW * radius;
  graphene_point_t middle;

  if (grown <= 0)
    return;
  graphene_point_interpolate (&start, &end, 0.5, &middle);
  middle.y -= (float) (0.75 * bow);

  cairo_save (cr);
  cairo_move_to (cr, start.x, start.y);
  cairo_curve_to (cr, start.x, start.y - bow, end.x, end.y - bow, end.x, end.y);
  cairo_set_line_width (cr, MAX (LINK_WIDTH * radius, 2) * grown);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  mt_palette_use (cr, mt_palette_get_boon_color (scheme), 1);
  cairo_stroke (cr);
  paint_badge (cr, scheme, MT_MARK_BOON, mt_palette_get_boon_color (scheme), middle,
               MIN (0.8 * BADGE_RADIUS, get_badge_radius (radius)) * radius * grown);
  cairo_restore (cr);
}

void
mt_accents_paint_spark (cairo_t *cr, MtScheme scheme, const MtPose *from, const MtPose *to,
                        double progress)
{
  const double rise = MIN (from->steady_radius, MIN (from->center.y, to->center.y) / 2);

  for (int i = 0; i < N_SPARK_DOTS && progress > i * SPARK_LAG; i++)
    {
      const double along = progress - i * SPARK_LAG;
      const double strength = 1 - (double) i / N_SPARK_DOTS;
      graphene_point_t center;

      graphene_point_interpolate (&from->center, &to->center, along, &center);
      cairo_arc (cr, center.x, center.y - rise * 4 * along * (1 - along),
                 SPARK_RADIUS * to->steady_radius * strength, 0, 2 * G_PI);
      mt_palette_use (cr, mt_palette_get_boon_color (scheme), strength);
      mt_raster_fill (cr);
    }
}

static void
paint_burst (cairo_t *cr, MtScheme scheme, graphene_point_t center, double radius, double progress)
{
  const double inner = radius * (0.5 + 1.7 * progress);
  const double outer = radius * (1 + 1.2 * sqrt (progress));

  for (int i = 0; i < N_RAYS; i++)
    {
      const double angle = 2 * G_PI * i / N_RAYS;

      cairo_move_to (cr, center.x + inner * cos (angle), center.y + inner * sin (angle));
      cairo_line_to (cr, center.x + outer * cos (angle), center.y + outer * sin (angle));
      mt_palette_use (
          cr, i % 2 == 0 ? mt_palette_get_boon_color (scheme) : mt_palette_get_bane_color (scheme),
          1 - progress * progress);
      cairo_stroke (cr);
    }
}

/* One half of a pairing, @share of the way from its die to where it meets the other. */
static void
paint_token (cairo_t *cr, MtScheme scheme, MtMark mark, graphene_point_t from,
             graphene_point_t meeting, double share, double radius)
{
  const GdkRGBA color = mark == MT_MARK_BOON || mark == MT_MARK_SUCCESS
                            ? mt_palette_get_boon_color (scheme)
                            : mt_palette_get_bane_color (scheme);
  graphene_point_t center;

  graphene_point_interpolate (&from, &meeting, share, &center);
  cairo_move_to (cr, center.x, center.y);
  cairo_line_to (cr, meeting.x, meeting.y);
  mt_palette_use (cr, color, MIN (4 * share, 0.8));
  cairo_stroke (cr);
  paint_badge (cr, scheme, mark, color, center, radius);
}

void
mt_accents_paint_pairing (cairo_t *cr, MtScheme scheme, const MtPairing *pairing,
                          const MtPose *poses, double progress)
{
  const MtPose *boon = &poses[pairing->boon];
  const MtPose *bane = &poses[pairing->bane];
  const double approach =
      mt_interval_get_progress ((MtInterval){ 0, MT_POSE_PAIRING_MEETS }, progress);
  const double burst =
      mt_interval_get_progress ((MtInterval){ MT_POSE_PAIRING_MEETS, 1 }, progress);
  const double full_radius = TOKEN_RADIUS * boon->radius;
  const double radius = full_radius * MIN (4 * approach, 1) * MAX (1 - 2 * burst, 0);
  graphene_point_t meeting;

  graphene_point_interpolate (&boon->center, &bane->center, 0.5, &meeting);
  cairo_set_line_width (cr, full_radius / 5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (radius > 0)
    {
      paint_token (cr, scheme, pairing->of_success ? MT_MARK_MINUS : MT_MARK_BANE, bane->center,
                   meeting, approach * approach, radius);
      paint_token (cr, scheme, pairing->of_success ? MT_MARK_SUCCESS : MT_MARK_BOON, boon->center,
                   meeting, approach * approach, radius);
    }
  if (burst > 0)
    paint_burst (cr, scheme, meeting, full_radius, burst);
}
