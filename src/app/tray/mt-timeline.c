#include "app/tray/mt-timeline.h"

#include <math.h>

#include "app/tray/mt-die-words.h"
#include "app/tray/mt-tray-layout.h"
#include "base/mt-each.h"

/* In seconds. */
#define FLIGHT_TIME 0.66
#define HOP_TIME 0.58 /* the spark and the flight of a die that another throws */
#define VERDICT_TIME 0.22
#define SLIDE_TIME 0.32
#define PAIRING_TIME 0.6

/* Of a hop. */
#define SPARK_SHARE 0.3

/* Dice, and pairings, set off a step apart, or closer if the last would be later than the limit. */
#define STAGGER_STEP 0.06
#define STAGGER_LIMIT 0.24

static const MtInterval long_ago = { -2, -1 };

/* The gaps leave time to see an upgraded die as it was, and as it is. */
static const MtInterval upgrade_lay_out = { 0, 0.1 };
static const MtInterval upgrade_turn = { 0.22, 0.54 };
static const MtInterval upgrade_pick_up = { 0.6, 0.74 };

static MtInterval
span_from (double start, double length)
{
  return (MtInterval){ start, start + length };
}

double
mt_interval_get_progress (MtInterval span, double time)
{
  if (span.end <= span.start)
    return 0;
  return CLAMP ((time - span.start) / (span.end - span.start), 0, 1);
}

double
mt_interval_get_smooth_progress (MtInterval span, double time)
{
  const double progress = mt_interval_get_progress (span, time);

  return progress * progress * (3 - 2 * progress);
}

double
mt_interval_get_slowing_progress (MtInterval span, double time)
{
  return 1 - pow (1 - mt_interval_get_progress (span, time), 2.4);
}

static double
stagger (guint place, guint count)
{
  return place * MIN (STAGGER_STEP, STAGGER_LIMIT / count);
}

static MtCues *
cues_at (const MtTimeline *timeline, guint index)
{
  return &g_array_index (timeline->cues, MtCues, index);
}

static gboolean
is_new (const MtTimeline *timeline, guint index)
{
  return index >= timeline->first_new;
}

static gboolean
has_new_parent (const MtTimeline *timeline, guint index)
{
  const int parent = mt_timeline_get_die (timeline, index)->parent;

  return parent >= 0 && is_new (timeline, parent);
}

/* Matches boons with banes in the order in which they fell. */
static void
find_pairings (MtTimeline *timeline, gboolean of_success)
{
  g_autoptr (GArray) boons = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) banes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < timeline->cues->len; i++)
    {
      const MtDie *die = mt_timeline_get_die (timeline, i);

      const int successes = die->reading == MT_READING_COUNT ? die->worth.value : 0;

      if (die->fate != MT_FATE_KEPT)
        continue;
      for (int n = 0; n < (of_success ? successes : die->worth.boons); n++)
        g_array_append_val (boons, i);
      for (int n = 0; n < (of_success ? mt_die_count_cancels (die) : die->worth.banes); n++)
        g_array_append_val (banes, i);
    }

  for (guint i = 0; i < MIN (boons->len, banes->len); i++)
    {
      const MtPairing pairing = {
        .boon = g_array_index (boons, guint, i),
        .bane = g_array_index (banes, guint, i),
        .of_success = of_success,
        .span = long_ago,
      };

      g_array_append_val (timeline->pairings, pairing);
    }
}

/* The length of the longest chain of dice that must each wait for the one before. */
static guint
count_generations (const MtTimeline *timeline)
{
  g_autofree guint *generations = g_new0 (guint, timeline->cues->len);
  guint most = 0;

  for (guint i = timeline->first_new; i < timeline->cues->len; i++)
    if (has_new_parent (timeline, i))
      {
        generations[i] = generations[mt_timeline_get_die (timeline, i)->parent] + 1;
        most = MAX (most, generations[i]);
      }
  return most;
}

/* The dice that wait for no other set off in the order of their cells, on which mt-spots.c counts.
 * Returns when the last of them lands. */
static double
schedule_leading_flights (MtTimeline *timeline)
{
  const guint n_dice = timeline->cues->len;
  g_autofree guint *by_cell = g_new0 (guint, n_dice);
  guint first_open_cell = 0; /* no die lies between it and the edge */
  guint n_leading = 0;
  guint place = 0;
  double last_landing = 0;

  for (guint i = 0; i < n_dice; i++)
    {
      const guint cell = g_array_index (timeline->cells, guint, i);

      by_cell[cell] = i;
      if (!is_new (timeline, i))
        first_open_cell = MAX (first_open_cell, cell + 1);
      else if (!has_new_parent (timeline, i))
        n_leading++;
    }

  for (guint cell = 0; cell < n_dice; cell++)
    {
      MtCues *cues = cues_at (timeline, by_cell[cell]);

      if (!is_new (timeline, by_cell[cell]))
        cues->flight = long_ago;
      else if (!has_new_parent (timeline, by_cell[cell]))
        {
          cues->flight = span_from (timeline->release + stagger (place++, n_leading), FLIGHT_TIME);
          cues->rolls_in = cell >= first_open_cell;
          last_landing = cues->flight.end;
        }
    }
  return last_landing;
}

/* Returns when the last die lands, which is within @limit of the release. */
static double
schedule_flights (MtTimeline *timeline, double limit)
{
  const guint generations = count_generations (timeline);
  const double hop_time =
      MIN (HOP_TIME, (limit - STAGGER_LIMIT - FLIGHT_TIME) / MAX (generations, 1));
  const double spark_time = SPARK_SHARE * hop_time;
  /* Until then dice may roll across any cell. */
  const double all_clear = schedule_leading_flights (timeline);
  double last_landing = all_clear;

  for (guint i = timeline->first_new; i < timeline->cues->len; i++)
    if (has_new_parent (timeline, i))
      {
        const MtCues *parent = cues_at (timeline, mt_timeline_get_die (timeline, i)->parent);
        MtCues *cues = cues_at (timeline, i);

        cues->spark = span_from (MAX (parent->flight.end, all_clear - spark_time), spark_time);
        cues->flight = span_from (cues->spark.end, hop_time - spark_time);
        last_landing = MAX (last_landing, cues->flight.end);
      }
  return last_landing;
}

static gboolean
was_dropped (const MtThrow *earlier, guint index)
{
  return earlier != NULL && index < earlier->dice->len
         && g_array_index (earlier->dice, MtDie, index).fate == MT_FATE_DROPPED;
}

static void
schedule_outcomes (MtTimeline *timeline, const MtThrow *earlier, double last_landing)
{
  for (guint i = 0; i < timeline->cues->len; i++)
    {
      const MtDie *die = mt_timeline_get_die (timeline, i);
      MtCues *cues = cues_at (timeline, i);
      const MtInterval departure =
          is_new (timeline, i) ? span_from (cues->spark.start, VERDICT_TIME) : long_ago;

      cues->verdict = span_from (cues->flight.end, VERDICT_TIME);

      /* Which dice are dropped is only plain once all have landed. */
      if (die->fate == MT_FATE_DROPPED)
        cues->drop = is_new (timeline, i) ? span_from (last_landing, VERDICT_TIME) : long_ago;
      else if (die->fate == MT_FATE_REROLLED && !is_new (timeline, i) && was_dropped (earlier, i))
        cues->drop = long_ago;

      if (die->cause == MT_CAUSE_AGAIN)
        cues_at (timeline, die->parent)->pulse = departure;
      else if (die->cause == MT_CAUSE_REROLL)
        cues_at (timeline, die->parent)->fade = departure;
    }
}

static void
schedule_pairings (MtTimeline *timeline, double last_landing)
{
  guint place = 0;

  MT_EACH_IN_ARRAY (MtPairing, pairing, timeline->pairings)
    if (is_new (timeline, pairing->boon) || is_new (timeline, pairing->bane))
      {
        pairing->span =
            span_from (last_landing + stagger (place++, timeline->pairings->len), PAIRING_TIME);
        timeline->duration = MAX (timeline->duration, pairing->span.end);
      }
}

/* A success that was bought lands like a die, so that it is seen to stay. */
static void
add_granted (MtThrow *throw)
{
  const int sides = throw->dice->len > 0 ? g_array_index (throw->dice, MtDie, 0).sides : 0;
  const MtDie token = { .reading = MT_READING_SYMBOLS,
                        .group = -1,
                        .sides = sides,
                        .face = 1,
                        .worth.value = 1,
                        .bought = TRUE,
                        .parent = -1 };

  for (int i = 0; sides > 0 && i < throw->granted; i++)
    g_array_append_val (throw->dice, token);
}

/* @die as one of the kind @id that lies on its highest face. */
static MtDie
lay_as_kind (MtDie die, const MtDiceRules *rules, const char *id)
{
  const MtDieKind *kind = rules != NULL && id != NULL ? mt_named_find (rules->all_kinds, id) : NULL;
  const gboolean has_faces = kind != NULL && kind->sides > 0 && die.reading == MT_READING_SYMBOLS;

  die.face = die.sides = has_faces ? kind->sides : die.sides;
  die.worth = has_faces ? kind->faces[kind->sides - 1] : (MtWorth){ 0 };
  return die;
}

static void
find_upgrades (MtTimeline *timeline, const MtDiceRules *rules)
{
  for (guint i = 0; i < timeline->cues->len; i++)
    {
      const MtDie *die = mt_timeline_get_die (timeline, i);

      if (die->former_kind != NULL && die->cause == MT_CAUSE_THROWN)
        {
          const MtUpgrade upgrade = { i, lay_as_kind (*die, rules, die->former_kind),
                                      lay_as_kind (*die, rules, die->kind) };

          g_array_append_val (timeline->upgrades, upgrade);
        }
    }
}

/* Before the release, dice that lie there make room, or else those that are upgraded change. */
static void
schedule_release (MtTimeline *timeline, const MtDiceRules *rules)
{
  if (timeline->first_new > 0)
    timeline->slide = span_from (0, SLIDE_TIME);
  else
    find_upgrades (timeline, rules);

  if (timeline->upgrades->len > 0)
    {
      timeline->lay_out = upgrade_lay_out;
      timeline->turn = upgrade_turn;
      timeline->pick_up = upgrade_pick_up;
    }
  timeline->release = MAX (timeline->slide.end, timeline->pick_up.end);
}

/* Dice that were not seen lying there are taken to have lain in the order in which they fell. */
static GArray *
assign_earlier_cells (const MtTimeline *timeline, const MtThrow *earlier, const GPtrArray *tallies)
{
  if (earlier != NULL && earlier->dice->len == timeline->first_new)
    return mt_tray_layout_assign_cells (earlier, tallies);
  return mt_tray_layout_assign_cells (timeline->throw, NULL);
}

MtTimeline *
mt_timeline_new (const MtThrow *throw, guint first_new, const MtThrow *earlier,
                 const MtDiceRules *rules)
{
  const GPtrArray *tallies = rules != NULL ? rules->tallies : NULL;
  MtTimeline *timeline = g_new0 (MtTimeline, 1);
  double aftermath = 0;
  double last_landing = 0;

  timeline->throw = mt_throw_copy (throw);
  add_granted (timeline->throw);
  timeline->first_new = first_new < throw->dice->len ? first_new : timeline->throw->dice->len;
  timeline->cues = g_array_new (FALSE, TRUE, sizeof (MtCues));
  g_array_set_size (timeline->cues, timeline->throw->dice->len);
  timeline->cells = mt_tray_layout_assign_cells (timeline->throw, tallies);
  timeline->earlier_cells = assign_earlier_cells (timeline, earlier, tallies);
  timeline->pairings = g_array_new (FALSE, FALSE, sizeof (MtPairing));
  timeline->upgrades = g_array_new (FALSE, FALSE, sizeof (MtUpgrade));

  schedule_release (timeline, rules);
  find_pairings (timeline, FALSE);
  if (throw->floored)
    find_pairings (timeline, TRUE);
  aftermath = timeline->pairings->len > 0 ? STAGGER_LIMIT + PAIRING_TIME : VERDICT_TIME;
  last_landing = schedule_flights (timeline, MT_TIMELINE_MAX_DURATION - aftermath);
  if (first_new < throw->dice->len)
    timeline->duration = last_landing + VERDICT_TIME;
  schedule_outcomes (timeline, earlier, last_landing);
  schedule_pairings (timeline, last_landing);
  return timeline;
}

void
mt_timeline_free (MtTimeline *timeline)
{
  mt_throw_free (timeline->throw);
  g_array_unref (timeline->cues);
  g_array_unref (timeline->cells);
  g_array_unref (timeline->earlier_cells);
  g_array_unref (timeline->pairings);
  g_array_unref (timeline->upgrades);
  g_free (timeline);
}

const MtDie *
mt_timeline_get_die (const MtTimeline *timeline, guint index)
{
  return &g_array_index (timeline->throw->dice, MtDie, index);
}

const MtCues *
mt_timeline_get_cues (const MtTimeline *timeline, guint index)
{
  return cues_at (timeline, index);
}
