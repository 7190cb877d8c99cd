#include "app/tray/mt-spots.h"

#include <math.h>

#include "app/tray/mt-tray-layout.h"

/* How far from straight up the tray a throw may be, in radians. */
#define MAX_SLANT 0.95

/* A die in flight does not fill its spot, so that may reach this much past the tray's edge. */
#define OVERHANG 1.4

/* The stage of its flight in which a die that is not rolled in appears. */
static const MtInterval growing = { 0, 0.4 };

/* Stages of making room, if some dice must be lifted out of the way of the others. */
static const MtInterval lifting = { 0, 0.3 };
static const MtInterval sliding = { 0.3, 0.7 };
static const MtInterval lowering = { 0.7, 1 };

static guint
get_cell (const GArray *cells, guint index)
{
  return g_array_index (cells, guint, index);
}

static MtSpot
get_resting_spot (const MtTrayLayout *layout, guint cell, double slant)
{
  return (MtSpot){ .center = mt_tray_layout_get_center (layout, cell),
                   .radius = layout->cell / 2,
                   .full_radius = layout->cell / 2,
                   .heading = -G_PI / 2 - slant };
}

/* Dice set off in reading order, all in one direction and as far. This is the greatest slant at
 * which no cell lies ahead of an earlier one, so that no die has to overtake another. */
static double
get_slant (const MtTrayLayout *layout)
{
  const guint n_columns = (layout->n_dice + layout->n_rows - 1) / layout->n_rows;

  return layout->n_rows > 1 ? MIN (atan2 (1, n_columns - 1), MAX_SLANT) : MAX_SLANT;
}

/* How far back along the throw the tray's lower edge is from @cell. */
static double
measure_run (const MtTrayLayout *layout, guint cell, double slant)
{
  return (layout->height - mt_tray_layout_get_center (layout, cell).y) / cos (slant);
}

/* Moves @spot toward the hand, which is beyond the tray's edge. It dwindles as it gets there. */
static void
draw_back (MtSpot *spot, const MtTrayLayout *layout, double distance)
{
  spot->center.x -= (float) (distance * cos (spot->heading));
  spot->center.y -= (float) (distance * sin (spot->heading));
  spot->radius =
      CLAMP (OVERHANG * MIN (layout->width - spot->center.x, layout->height - spot->center.y), 0,
             spot->radius);
}

/* Dice that keep their row and their order can slide without meeting. Returns, for each die that
 * lay there, whether it must be lifted instead; or NULL if none must. */
static gboolean *
find_lifted (const MtTimeline *timeline, const MtTrayLayout *before, const MtTrayLayout *after)
{
  g_autofree gboolean *lifted = g_new0 (gboolean, before->n_dice);
  g_autofree guint *by_cell = g_new0 (guint, before->n_dice);
  guint next_free = 0;
  gboolean has_any = FALSE;

  for (guint i = 0; i < before->n_dice; i++)
    by_cell[get_cell (timeline->earlier_cells, i)] = i;
  for (guint from = 0; from < before->n_dice; from++)
    {
      const guint to = get_cell (timeline->cells, by_cell[from]);

      if (to >= next_free
          && mt_tray_layout_get_row (before, from) == mt_tray_layout_get_row (after, to))
        next_free = to + 1;
      else
        has_any = lifted[by_cell[from]] = TRUE;
    }
  return has_any ? g_steal_pointer (&lifted) : NULL;
}

/* Winds the dice that lay there back toward the cells that they had among fewer. */
static void
make_room (MtSpot *spots, const MtTimeline *timeline, const MtTrayLayout *after, double progress)
{
  const MtTrayLayout before = mt_tray_layout_fit (timeline->first_new, after->width, after->height);
  g_autofree gboolean *lifted = find_lifted (timeline, &before, after);
  const double slid =
      mt_interval_get_smooth_progress (lifted != NULL ? sliding : (MtInterval){ 0, 1 }, progress);
  const double lowered = 1 - mt_interval_get_smooth_progress (lifting, progress)
                         + mt_interval_get_smooth_progress (lowering, progress);

  for (guint i = 0; i < before.n_dice; i++)
    {
      const graphene_point_t former =
          mt_tray_layout_get_center (&before, get_cell (timeline->earlier_cells, i));

      graphene_point_interpolate (&former, &spots[i].center, slid, &spots[i].center);
      spots[i].full_radius = (before.cell + (after->cell - before.cell) * slid) / 2;
      spots[i].radius = spots[i].full_radius * (lifted != NULL && lifted[i] ? lowered : 1);
    }
}

static void
throw_new_dice (MtSpot *spots, const MtTimeline *timeline, const MtTrayLayout *layout, double time)
{
  guint first_cell = layout->n_dice - 1;
  double run = 0;

  for (guint i = timeline->first_new; i < layout->n_dice; i++)
    if (mt_timeline_get_cues (timeline, i)->rolls_in)
      first_cell = MIN (first_cell, get_cell (timeline->cells, i));
  run = measure_run (layout, first_cell, get_slant (layout));

  for (guint i = timeline->first_new; i < layout->n_dice; i++)
    {
      const MtCues *cues = mt_timeline_get_cues (timeline, i);
      const double progress = mt_interval_get_progress (cues->flight, time);

      if (cues->rolls_in && progress > 0)
        draw_back (&spots[i], layout,
                   run * (1 - mt_interval_get_slowing_progress (cues->flight, time)));
      else
        spots[i].radius *= mt_interval_get_slowing_progress (growing, progress);
    }
}

/* Until they are picked up for the throw, the dice that are upgraded have the tray alone. */
static void
show_upgrades (MtSpot *spots, const MtTimeline *timeline, const MtTrayLayout *tray, double time)
{
  const MtTrayLayout layout =
      mt_tray_layout_fit (timeline->upgrades->len, tray->width, tray->height);
  const double slant = get_slant (tray);
  const double picked_up = mt_interval_get_progress (timeline->pick_up, time);

  for (guint i = 0; i < layout.n_dice; i++)
    {
      MtSpot *spot = &spots[g_array_index (timeline->upgrades, MtUpgrade, i).index];

      *spot = get_resting_spot (&layout, i, slant);
      spot->radius *= mt_interval_get_slowing_progress (timeline->lay_out, time);
      draw_back (spot, &layout, measure_run (&layout, 0, slant) * picked_up * picked_up);
    }
}

MtSpot *
mt_spots_find (const MtTimeline *timeline, double time, double width, double height)
{
  const MtTrayLayout layout = mt_tray_layout_fit (timeline->throw->dice->len, width, height);
  const double slant = get_slant (&layout);
  MtSpot *spots = g_new0 (MtSpot, layout.n_dice);

  for (guint i = 0; i < layout.n_dice; i++)
    spots[i] = get_resting_spot (&layout, get_cell (timeline->cells, i), slant);
  if (timeline->first_new == layout.n_dice)
    return spots;

  throw_new_dice (spots, timeline, &layout, time);
  if (time < timeline->slide.end)
    make_room (spots, timeline, &layout, mt_interval_get_progress (timeline->slide, time));
  if (time < timeline->pick_up.end)
    show_upgrades (spots, timeline, &layout, time);
  return spots;
}

double
mt_spots_get_leeway (const MtSpot *spots, guint n_spots, guint index, double wanted)
{
  const MtSpot *own = &spots[index];
  double leeway = wanted;

  for (guint i = 0; i < n_spots && leeway > 0; i++)
    {
      const double dx = spots[i].center.x - own->center.x;
      const double dy = spots[i].center.y - own->center.y;

      if (i != index && spots[i].radius > 0)
        leeway = MIN (leeway, (sqrt (dx * dx + dy * dy) - own->radius - spots[i].radius) / 2);
    }
  return MAX (leeway, 0);
}
