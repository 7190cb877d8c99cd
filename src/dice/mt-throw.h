/* A throw is the trace of a plan carried out: every die, in the order in which it fell, and why. */

#pragma once

#include "dice/mt-dice-plan.h"
#include "dice/mt-dice-source.h"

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
  MT_FATE_REROLLED, /* a later die took its place */
} MtFate;

typedef struct
{
  MtReading reading;
  int group; /* its place in the plan; -1 for a die added later */
  int sides;
  int face;
  MtWorth worth; /* counts only while the die is kept */
  gboolean bought;
  const char *kind;        /* interned id of a symbol die's kind, or NULL */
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

/* The base, the kept dice and the granted successes together, with boons and banes cancelled. */
MtWorth mt_throw_get_worth (const MtThrow *throw);

/* The face that the plan's first group kept, or 0 if no faces are known. */
int mt_throw_get_lead_face (const MtThrow *throw);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtThrow, mt_throw_free)
