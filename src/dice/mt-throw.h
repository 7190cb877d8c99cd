/* A throw is the trace of a plan carried out: every die, in the order in which it fell, and why. */

#pragma once

#include "dice/mt-dice-source.h"
#include "dice/mt-tally.h"

/* The place of a plan's first group. */
#define MT_LEAD_GROUP 0

typedef enum
{
  MT_CAUSE_THROWN, /* part of the first throw */
  MT_CAUSE_AGAIN,  /* added by its parent's face */
  MT_CAUSE_REROLL, /* takes its parent's place */
  MT_CAUSE_ADDED,  /* joined after the others had landed */
} MtCause;

typedef enum
{
  MT_FATE_KEPT,
  MT_FATE_DROPPED,  /* not among the highest or lowest */
  MT_FATE_REROLLED, /* a later die took its place, or it fell short of an earlier one */
} MtFate;

typedef struct
{
  MtReading reading;
  int group; /* its place in the plan; -1 for a die added later */
  int sides;
  int face;
  MtWorth worth; /* with the bonus of its set; counts only while the die is kept */
  gboolean bought;
  const char *kind;        /* interned id of its kind, or NULL */
  const char *former_kind; /* the same, from before an upgrade */
  MtCause cause;
  int parent; /* index of the die that caused it, or -1 */
  MtFate fate;
} MtDie;

typedef struct
{
  GArray *dice;     /* of MtDie */
  MtWorth base;     /* a modifier, or all there is of a result that was reported without faces */
  gboolean floored; /* these two are the plan's */
  int granted;
} MtThrow;

MtThrow *mt_throw_new (void);
MtThrow *mt_throw_copy (const MtThrow *throw);
void mt_throw_free (MtThrow *throw);

/* Throws the plan. Faces are drawn for the whole first throw, then for the dice it causes. */
MtThrow *mt_throw_plan (const MtDicePlan *plan, MtDiceSource *source);

/* Throws @group beside the dice that already lie there. */
void mt_throw_add (MtThrow *throw, const MtDiceGroup *group, MtDiceSource *source);

/* Throws @group in place of the plan's first group. */
void mt_throw_replace_lead (MtThrow *throw, const MtDiceGroup *group, MtDiceSource *source);

/* Throws the dice at @places, of guint, again, as the groups of @plan say. The dice that they had
 * added go with them. */
void mt_throw_reroll (MtThrow *throw, const MtDicePlan *plan, const GArray *places,
                      MtDiceSource *source);

/* Lays the dice of @other beside those of @throw, where they count for nothing. */
void mt_throw_lay_beside (MtThrow *throw, const MtThrow *other);

/* Whether @die is one of those that @tally counts. */
gboolean mt_die_is_tallied (const MtDie *die, const MtTally *tally);

/* The tallies of the dice, and the value of mt_throw_get_worth(). */
MtStanding mt_throw_get_standing (const MtThrow *throw, const GPtrArray *tallies);

/* The places, as guint, of the dice that lie in sets of @tally, set by set; for the caller. */
GArray *mt_throw_list_sets (const MtThrow *throw, const MtTally *tally);

/* The base, the kept dice and the granted successes together, with boons and banes cancelled. */
MtWorth mt_throw_get_worth (const MtThrow *throw);

/* The face that the plan's first group kept, or 0 if no faces are known. */
int mt_throw_get_lead_face (const MtThrow *throw);

/* Whether @places, of guint, holds the @place of a die. */
gboolean mt_places_have (const GArray *places, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtThrow, mt_throw_free)
