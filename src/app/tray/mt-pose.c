#include "app/tray/mt-pose.h"

#include <math.h>

#include "app/tray/mt-solid.h"
#include "app/tray/mt-spots.h"
#include "base/mt-each.h"

/* A die's radius as a share of its spot's. Summed dice need no room for a ring. */
#define RINGED_SIZE 0.85
#define SUMMED_SIZE 0.92

#define DROPPED_SCALE 0.7
#define GHOST_SCALE 0.82
#define GHOST_OPACITY 0.7
#define FLYING_SCALE 0.8 /* leaves room to bounce among others */
#define PULSE_GROWTH 0.2
#define GROWTH_PER_LIFT 0.22
#define RISE_PER_LIFT 0.4
#define SWERVE 0.9 /* in radii */

/* In radians. */
#define MAX_SLANT 0.11
#define TUMBLE 10.0
#define SPIN 2.5
#define ROCK 0.2

/* Stages of a flight, as shares of it. */
static const MtInterval rolling = { 0, 0.88 };
static const MtInterval swelling = { 0.3, 0.9 };
static const MtInterval rocking = { 0.68, 1 };

typedef enum
{
  QUIRK_SLANT,
  QUIRK_LEAN,
  QUIRK_SWERVE,
  QUIRK_BOUNCE,
  QUIRK_TUMBLE,
  QUIRK_SPIN,
  N_QUIRKS,
} Quirk;

/* What a die would add to its place and its size, in its radii, if it had the room. */
typedef struct
{
  double x;
  double y;
  double growth;
} Flourish;

static double
mix (double from, double to, double share)
{
  return from + (to - from) * share;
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

static void
place (MtPose *pose, const MtDie *die, guint index, const MtSpot *spot)
{
  const double size = die->reading == MT_READING_SUM ? SUMMED_SIZE : RINGED_SIZE;

  pose->die = die;
  pose->center = spot->center;
  pose->radius = size * spot->radius;
  pose->steady_radius = size * spot->full_radius;
  pose->opacity = 1;
  pose->upgraded = 1;
  init_resting_rotation (&pose->rotation, die, index);
}

/* Winds a die back from how it comes to rest, to @progress of its flight. */
static Flourish
fly (MtPose *pose, guint index, double heading, double progress)
{
  const MtDie *die = pose->die;
  const double rolled = mt_interval_get_progress (rolling, progress);
  const double unrolled = pow (1 - rolled, 1.7);
  const double tumble = TUMBLE * (1 + 0.2 * get_quirk (die, index, QUIRK_TUMBLE));
  const double rock = ROCK * sin (G_PI * mt_interval_get_smooth_progress (rocking, progress));
  const double swerve =
      SWERVE * get_quirk (die, index, QUIRK_SWERVE) * sin (G_PI * rolled) * (1 - rolled);
  graphene_vec3_t axle;

  graphene_vec3_init (&axle, (float) -sin (heading), (float) cos (heading), 0);
  turn (&pose->rotation, graphene_vec3_z_axis (),
        SPIN * get_quirk (die, index, QUIRK_SPIN) * unrolled);
  turn (&pose->rotation, &axle, rock - tumble * unrolled);

  pose->lift = get_bounce (pow (progress, 1 + 0.25 * get_quirk (die, index, QUIRK_BOUNCE)));
  pose->radius *= mix (FLYING_SCALE, 1, mt_interval_get_smooth_progress (swelling, progress));
  return (Flourish){ .x = -swerve * sin (heading),
                     .y = swerve * cos (heading) - RISE_PER_LIFT * pose->lift,
                     .growth = GROWTH_PER_LIFT * pose->lift };
}

/* The die hops and turns once about, and changes its faces while it has its back to the viewer. */
static Flourish
upgrade_die (MtPose *pose, const MtUpgrade *upgrade, const MtSpot *spot, double turned)
{
  *pose = (MtPose){ .lift = sin (G_PI * turned), .ripple = turned };
  place (pose, turned < 0.5 ? &upgrade->before : &upgrade->after, upgrade->index, spot);
  pose->upgraded = turned;
  turn (&pose->rotation, graphene_vec3_y_axis (), 2 * G_PI * turned);
  return (Flourish){ .y = -RISE_PER_LIFT * pose->lift / 2, .growth = GROWTH_PER_LIFT * pose->lift };
}

/* Applies as much of @flourish as keeps the die clear of the others. */
static void
add_flourish (MtPose *pose, Flourish flourish, const MtSpot *spots, guint n_spots, guint index)
{
  const double wanted = pose->radius * (hypot (flourish.x, flourish.y) + flourish.growth);
  const double spare = spots[index].radius - pose->radius;
  double unit = pose->radius;

  if (wanted > spare)
    unit *= (spare + mt_spots_get_leeway (spots, n_spots, index, wanted - spare)) / wanted;
  pose->center.x += (float) (unit * flourish.x);
  pose->center.y += (float) (unit * flourish.y);
  pose->radius += unit * flourish.growth;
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
judge (MtPose *pose, const MtCues *cues, double time)
{
  const MtDie *die = pose->die;
  const double dropped = mt_interval_get_smooth_progress (cues->drop, time);
  double discarded = 0;

  pose->settled = mt_interval_get_smooth_progress (cues->verdict, time);
  pose->struck = mt_interval_get_smooth_progress (cues->fade, time);
  discarded = MAX (dropped, pose->struck);

  pose->dimmed = MAX (pose->settled * get_idleness (pose, die), discarded);
  if (die->reading == MT_READING_COUNT && die->worth.value > 0)
    pose->struck = MAX (pose->struck, get_idleness (pose, die));
  if (die->reading != MT_READING_SUM && die->worth.value > 0)
    pose->ringed = pose->settled * (1 - pose->dimmed);
  pose->ripple = mt_interval_get_progress (cues->pulse, time);
  pose->opacity *= mix (1, GHOST_OPACITY, pose->struck);
  pose->radius *= MIN (mix (1, DROPPED_SCALE, dropped), mix (1, GHOST_SCALE, pose->struck));
}

MtPose *
mt_pose_dice (const MtTimeline *timeline, double time, double width, double height)
{
  const guint n_dice = timeline->throw->dice->len;
  g_autofree MtSpot *spots = mt_spots_find (timeline, time, width, height);
  MtPose *poses = g_new0 (MtPose, n_dice);

  MT_EACH_IN_ARRAY (const MtPairing, pairing, timeline->pairings)
    {
      const double faded =
          mt_interval_get_smooth_progress ((MtInterval){ 0.1, MT_POSE_PAIRING_MEETS },
                                           mt_interval_get_progress (pairing->span, time));

      MtPose *boon = &poses[pairing->boon];
      MtPose *bane = &poses[pairing->bane];

      *(pairing->of_success ? &boon->cancelled_worth : &boon->cancelled_boons) += faded;
      *(pairing->of_success ? &bane->cancelled_worth : &bane->cancelled_banes) += faded;
    }

  for (guint i = 0; i < n_dice; i++)
    {
      const MtCues *cues = mt_timeline_get_cues (timeline, i);
      const double progress = mt_interval_get_progress (cues->flight, time);
      Flourish flourish = { 0 };

      place (&poses[i], mt_timeline_get_die (timeline, i), i, &spots[i]);
      if (progress < 1)
        flourish = fly (&poses[i], i, spots[i].heading, progress);
      judge (&poses[i], cues, time);
      flourish.growth += PULSE_GROWTH * 4 * poses[i].ripple * (1 - poses[i].ripple);
      add_flourish (&poses[i], flourish, spots, n_dice, i);
    }

  if (time < timeline->pick_up.end)
    MT_EACH_IN_ARRAY (const MtUpgrade, upgrade, timeline->upgrades)
      {
        const guint i = upgrade->index;
        const double turned = mt_interval_get_smooth_progress (timeline->turn, time);

        add_flourish (&poses[i], upgrade_die (&poses[i], upgrade, &spots[i], turned), spots, n_dice,
                      i);
      }
  return poses;
}
