/* When each thing in a throw is seen to happen. Times are seconds from the start of the motion. */

#pragma once

#include "dice/mt-throw.h"
#include "game/mt-game.h"

/* From the release of the new dice. */
#define MT_TIMELINE_MAX_DURATION 2.0

/* An event from before the motion has a span that ends before 0. An event that never happens has an
 * empty span. */
typedef struct
{
  double start;
  double end;
} MtInterval;

typedef struct
{
  MtInterval spark;   /* from the die that throws it, to its cell */
  MtInterval flight;  /* it tumbles */
  gboolean rolls_in;  /* from the tray's edge; otherwise it appears in its cell */
  MtInterval verdict; /* it shows whether it counts */
  MtInterval pulse;   /* it throws another die */
  MtInterval drop;    /* it shrinks */
  MtInterval fade;    /* it becomes a ghost */
} MtCues;

/* A boon and a bane that cancel, by the indices of their dice; or a success and a die that takes
 * it away. */
typedef struct
{
  guint boon;
  guint bane;
  gboolean of_success;
  MtInterval span;
} MtPairing;

/* A die that is seen to change its kind before it is thrown. It lies on its highest face. */
typedef struct
{
  guint index;
  MtDie before;
  MtDie after;
} MtUpgrade;

typedef struct
{
  MtThrow *throw;        /* with a gold die for each success that was bought */
  guint first_new;       /* the dice before it lay there already */
  GArray *cues;          /* of MtCues, one for each die */
  GArray *cells;         /* of guint, likewise: where it comes to rest */
  GArray *earlier_cells; /* the same, of the dice that lay there */
  GArray *pairings;      /* of MtPairing */
  GArray *upgrades;      /* of MtUpgrade */
  MtInterval lay_out;    /* those appear as they were, */
  MtInterval turn;       /* change, */
  MtInterval pick_up;    /* and leave for the throw */
  MtInterval slide;      /* the dice that lay there make room */
  double release;        /* the first new die sets off */
  double duration;
} MtTimeline;

/* From 0 before @span to 1 after it. Always 0 for an empty one. */
double mt_interval_get_progress (MtInterval span, double time);
/* The same, but starting and ending gently. */
double mt_interval_get_smooth_progress (MtInterval span, double time);
/* The same, but starting at full speed. */
double mt_interval_get_slowing_progress (MtInterval span, double time);

/* Copies @throw. @earlier, which may be NULL, is how the dice before @first_new were last seen.
 * @rules, which may be NULL too, have the sets that lie together and the kinds of upgraded dice. */
MtTimeline *mt_timeline_new (const MtThrow *throw, guint first_new, const MtThrow *earlier,
                             const MtDiceRules *rules);
void mt_timeline_free (MtTimeline *timeline);

const MtDie *mt_timeline_get_die (const MtTimeline *timeline, guint index);
const MtCues *mt_timeline_get_cues (const MtTimeline *timeline, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtTimeline, mt_timeline_free)
