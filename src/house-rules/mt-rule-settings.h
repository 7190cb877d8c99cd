/* The house rules that a table is likely to want, each as a value to show and to turn. A knob names
 * its subject by id, so it holds for as long as the game has that. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

typedef enum
{
  MT_SUBJECT_DICE, /* as a whole; its id is NULL */
  MT_SUBJECT_DIE,
  MT_SUBJECT_POOL,
  MT_SUBJECT_SPEND,
  MT_SUBJECT_GAIN,
} MtSubject;

typedef enum
{
  MT_KNOB_CONFIRMED,
  MT_KNOB_REFUND,
  MT_KNOB_SIDES,
  MT_KNOB_FACES,
  MT_KNOB_SYMBOL, /* its place is MT_N_SYMBOLS for each face before its own, plus its symbol's */
  MT_KNOB_FORMULA,
  MT_KNOB_LENDS,
  MT_KNOB_IN_PLAY,
  MT_KNOB_COST,
  MT_KNOB_STRENGTH,
  MT_KNOB_ADDED_SIDES,
  MT_KNOB_DICE, /* its place is that of a kind of die */
  MT_KNOB_AMOUNT,
  MT_KNOB_REFILLS,
  MT_KNOB_PERIOD,
  MT_KNOB_USES,
  MT_KNOB_SHARED,
  MT_N_KNOB_KINDS,
} MtKnobKind;

/* The success, the boon and the bane. */
#define MT_N_SYMBOLS 3

const MtSymbol *mt_game_get_symbol (const MtGame *game, int place);

typedef struct
{
  MtSubject subject;
  const char *id; /* interned */
  MtKnobKind kind;
  int place;
} MtKnob;

typedef enum
{
  MT_KNOB_AS_SWITCH,
  MT_KNOB_AS_NUMBER,
  MT_KNOB_AS_CHOICE,
  MT_KNOB_AS_TEXT,
  MT_KNOB_AS_GROUP, /* stands for other knobs, and can only be reset */
} MtKnobForm;

/* Its texts are interned or static. */
typedef struct
{
  gboolean applies; /* as the other knobs stand */
  gboolean changed; /* from the book */
  const char *label;
  int value;
  int min;
  int max;
  const char *text;
} MtKnobState;

/* As MtKnob, with those of one subject together. Turning one never changes this list. */
GArray *mt_knobs_list (const MtGame *game);

MtKnobForm mt_knob_get_form (const MtKnob *knob);
MtKnobState mt_knob_read (const MtCampaign *campaign, const MtKnob *knob);

const char *mt_knob_get_subject_label (const MtGame *game, const MtKnob *knob);

/* Such as "Resist: Cost"; for the caller. */
char *mt_knob_get_name (const MtCampaign *campaign, const MtKnob *knob);
char *mt_knob_get_name_in (const MtGame *game, const MtKnob *knob);

/* A choice's label, or "On", "3" or a formula; for the caller. */
char *mt_knob_spell (const MtGame *game, const MtKnob *knob, int value, const char *text);

/* @text is for a knob of that form, as typed, and @value for any other. */
gboolean mt_command_turn_knob (MtChange *change, MtGameCatalog *catalog, const MtKnob *knob,
                               int value, const char *text);
gboolean mt_command_reset_knob (MtChange *change, MtGameCatalog *catalog, const MtKnob *knob);

/* Whether there is anything to reset. Resetting also drops the house rules that no knob shows. */
gboolean mt_knobs_are_turned (const MtCampaign *campaign);
gboolean mt_command_reset_knobs (MtChange *change);
