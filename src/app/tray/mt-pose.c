#include "app/tray/mt-pose.h"

#include <math.h>

#include "app/tray/mt-solid.h"
#include "app/tray/mt-tray-layout.h"
#include "base/mt-each.h"

/* A die's radius as a share of its cell. Summed dice need no room for a ring. */
#define RINGED_SIZE 0.425
#define SUMMED_SIZE 0.46

#define DROPPED_SCALE 0.7
#define GHOST_SCALE 0.82
#define GHOST_OPACITY 0.7
#define NEWBORN_SCALE 0.45
#define PULSE_GROWTH 0.2
#define GROWTH_PER_LIFT 0.22
#define RISE_PER_LIFT 0.4

/* In radians. */
#define MAX_SLANT 0.11
#define TUMBLE 10.0
#define SPIN 2.5
#define ROCK 0.2

/* Stages of a flight, as shares of it. */
static const MtInterval appearing = { 0, 0.1 };
static const MtInterval growing = { 0, 0.4 };
static const MtInterval upgrading = { 0.55, 0.95 };
static const MtInterval rocking = { 0.68, 1 };

typedef enum
{
  QUIRK_SLANT,
  QUIRK_LEAN,
  QUIRK_ORIGIN,
  QUIRK_TUMBLE,
  QUIRK_SPIN,
  N_QUIRKS,
} Quirk;

static double
mix (double from, double to, double share)
{
  return from + (to - from) * share;
}

static double
ease_out (double progress)
{
  return 1 - pow (1 - progress, 2.4);
}

static double
eased_progress (MtInterval span, double time)
{
  const double progress = mt_interval_get_progress (span, time);

  return progress * progress * (3 - 2 * progress);
}

/* From −1 to 1, and the same in every frame: it keeps dice from moving in step. */
static double
get_quirk (const MtDie *die, guint index, Quirk quirk)
{
  const guint32 golden = 0x9e3779b9; /* 2³² over the golden ratio, which scatters neighbours */
  guint32 hash = ((index * MT_MAX_SIDES + die->face) * N_QUIRKS + quirk) * golden;

  hash = (hash ^ (hash >> 15)) * golden;
  return 2.0 * hash / G_MAXUINT32 - 1;
}

/* Three arcs, each shorter and lower than the last. */
static double
get_bounce (double progress)
{
  static const struct
  {
    MtInterval span;
    double height;
  } arcs[] = { { { 0, 0.36 }, 1 }, { { 0.36, 0.62 }, 0.5 }, { { 0.62, 0.78 }, 0.17 } };
  double height = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (arcs); i++)
    {
      const double along = mt_interval_get_progress (arcs[i].span, progress);

      height += arcs[i].height * 4 * along * (1 - along);
    }
  return height;
}

/* Follows @rotation with a turn about @axis, a direction on screen. */
static void
turn (graphene_matrix_t *rotation, const graphene_vec3_t *axis, double radians)
{
  graphene_matrix_rotate (rotation, (float) (radians * 180 / G_PI), axis);
}

static void
init_resting_rotation (graphene_matrix_t *rotation, const MtDie *die, guint index)
{
  const MtSolid *solid = mt_solid_for_sides (die->sides);
  const double lean =
      graphene_vec3_length (&solid->lean) * (1 + 0.12 * get_quirk (die, index, QUIRK_LEAN));

  *rotation = mt_solid_get_face (solid, die->face)->upright;
  turn (rotation, &solid->lean, lean);
  turn (rotation, graphene_vec3_z_axis (), MAX_SLANT * get_quirk (die, index, QUIRK_SLANT));
}

/* Puts the die in its cell, or on its way there from the cell it had among fewer dice. */
static void
place (MtPose *pose, const MtTimeline *timeline, guint index, double time,
       const MtTrayLayout *before, const MtTrayLayout *after)
{
  const MtDie *die = mt_timeline_get_die (timeline, index);
  double cell = after->cell;

  pose->center = mt_tray_layout_get_center (after, g_array_index (timeline->cells, guint, index));
  if (index < before->n_dice)
    {
      const double slid = ease_out (mt_interval_get_progress (timeline->slide, time));
      const graphene_point_t former =
          mt_tray_layout_get_center (before, g_array_index (timeline->earlier_cells, guint, index));

      graphene_point_interpolate (&former, &pose->center, slid, &pose->center);
      cell = mix (before->cell, cell, slid);
    }
  pose->radius = cell * (die->reading == MT_READING_SUM ? SUMMED_SIZE : RINGED_SIZE);
  pose->steady_radius = pose->radius;
  init_resting_rotation (&pose->rotation, die, index);
}

/* Dice come from the end of the last row, so that few pass over others that have landed. */
static graphene_point_t
get_hand (const MtTrayLayout *layout, double radius, double quirk)
{
  const double leeway = MAX (layout->height / 2 - radius, 0);

  return (graphene_point_t){ (float) (layout->width - radius),
                             (float) (layout->height / 2 + leeway * (0.6 + 0.4 * quirk)) };
}

/* Winds a die back from its place of rest, to @progress of the way from @origin. */
static void
fly (MtPose *pose, const MtDie *die, guint index, graphene_point_t origin, double progress)
{
  const float heading = atan2f (pose->center.y - origin.y, pose->center.x - origin.x);
  const double unrolled =
      pow (1 - mt_interval_get_progress ((MtInterval){ 0, 0.88 }, progress), 1.7);
  const double tumble = TUMBLE * (1 + 0.2 * get_quirk (die, index, QUIRK_TUMBLE));
  const double rock = ROCK * sin (G_PI * eased_progress (rocking, progress));
  graphene_vec3_t axle;

  graphene_vec3_init (&axle, -sinf (heading), cosf (heading), 0);
  turn (&pose->rotation, graphene_vec3_z_axis (),
        SPIN * get_quirk (die, index, QUIRK_SPIN) * unrolled);
  turn (&pose->rotation, &axle, rock - tumble * unrolled);

  pose->lift = get_bounce (progress);
  graphene_point_interpolate (&origin, &pose->center, ease_out (progress), &pose->center);
  pose->center.y -= (float) (RISE_PER_LIFT * pose->lift * pose->radius);
  pose->radius *= 1 + GROWTH_PER_LIFT * pose->lift;
  pose->radius *= mix (NEWBORN_SCALE, 1, ease_out (mt_interval_get_progress (growing, progress)));
  pose->opacity = mt_interval_get_progress (appearing, progress);
  pose->upgraded = die->former_kind != NULL ? eased_progress (upgrading, progress) : 1;
}

/* From 0, if the die counts, to 1 if it shows nothing or all that it shows is cancelled. */
static double
get_idleness (const MtPose *pose, const MtDie *die)
{
  const int n_marks = die->worth.boons + die->worth.banes;

  if (die->reading == MT_READING_SUM)
    return 0;
  if (die->worth.value != 0)
    return CLAMP (pose->cancelled_worth - ABS (die->worth.value) + 1, 0, 1);
  return n_marks > 0 ? (pose->cancelled_boons + pose->cancelled_banes) / n_marks : 1;
}

static void
judge (MtPose *pose, const MtDie *die, const MtCues *cues, double time)
{
  const double dropped = eased_progress (cues->drop, time);
  const double pulse = mt_interval_get_progress (cues->pulse, time);
  double discarded = 0;

  pose->settled = eased_progress (cues->verdict, time);
  pose->struck = eased_progress (cues->fade, time);
  discarded = MAX (dropped, pose->struck);

  pose->dimmed = MAX (pose->settled * get_idleness (pose, die), discarded);
  if (die->reading == MT_READING_COUNT && die->worth.value > 0)
    pose->struck = MAX (pose->struck, get_idleness (pose, die));
  if (die->reading != MT_READING_SUM && die->worth.value > 0)
    pose->ringed = pose->settled * (1 - pose->dimmed);
  pose->ripple = die->former_kind != NULL ? pose->upgraded : pulse;
  pose->opacity *= mix (1, GHOST_OPACITY, pose->struck);
  pose->radius *= MIN (mix (1, DROPPED_SCALE, dropped), mix (1, GHOST_SCALE, pose->struck));
  pose->radius *= 1 + PULSE_GROWTH * sin (G_PI * pulse);
}

MtPose *
mt_pose_dice (const MtTimeline *timeline, double time, double width, double height)
{
  const guint n_dice = timeline->throw->dice->len;
  const MtTrayLayout after = mt_tray_layout_fit (n_dice, width, height);
  const MtTrayLayout before = mt_tray_layout_fit (timeline->first_new, width, height);
  MtPose *poses = g_new0 (MtPose, n_dice);

  MT_EACH_IN_ARRAY (const MtPairing, pairing, timeline->pairings)
    {
      const double faded = eased_progress ((MtInterval){ 0.1, MT_POSE_PAIRING_MEETS },
                                           mt_interval_get_progress (pairing->span, time));

      MtPose *boon = &poses[pairing->boon];
      MtPose *bane = &poses[pairing->bane];

      *(pairing->of_success ? &boon->cancelled_worth : &boon->cancelled_boons) += faded;
      *(pairing->of_success ? &bane->cancelled_worth : &bane->cancelled_banes) += faded;
    }

  for (guint i = 0; i < n_dice; i++)
    {
      const MtDie *die = mt_timeline_get_die (timeline, i);
      const MtCues *cues = mt_timeline_get_cues (timeline, i);
      graphene_point_t origin;

      place (&poses[i], timeline, i, time, &before, &after);
      if (die->parent >= 0)
        origin = poses[die->parent].center;
      else
        origin = get_hand (&after, poses[i].radius, get_quirk (die, i, QUIRK_ORIGIN));
      fly (&poses[i], die, i, origin, mt_interval_get_progress (cues->flight, time));
      judge (&poses[i], die, cues, time);
    }
  return poses;
}
