/* A plan says which dice to throw and how each is read, and nothing of any game. */

#pragma once

#include <glib.h>

#define MT_MAX_DICE 200
#define MT_MAX_SIDES 1000
#define MT_MAX_SYMBOL_SIDES 20
#define MT_FUDGE_SIDES 3

typedef enum
{
  MT_READING_COUNT,   /* a die is worth one success or none */
  MT_READING_SYMBOLS, /* a die is worth what its face shows */
  MT_READING_SUM,     /* a die is worth its number */
} MtReading;

/* What a face is worth. Boons and banes cancel one for one across the whole throw. */
typedef struct
{
  int value;
  int boons;
  int banes;
} MtWorth;

/* A kind of die that a game tells apart from its others. */
typedef struct
{
  const char *id; /* interned */
  const char *label;
  const char *file_label; /* that before it was translated */
  const char *color;      /* as CSS writes it */
  int sides;
  MtWorth faces[MT_MAX_SYMBOL_SIDES]; /* of a symbol die */
} MtDieKind;

/* The faces from @from to @to. Left at zero, it holds none. */
typedef struct
{
  int from;
  int to;
} MtFaceRange;

typedef enum
{
  MT_KEEP_ALL,
  MT_KEEP_HIGHEST,
  MT_KEEP_LOWEST,
} MtKeep;

/* Dice that are thrown and read alike. */
typedef struct
{
  MtReading reading;
  int count;
  int sides;
  gboolean subtracted;
  gboolean bought; /* paid for with points */

  const MtDieKind *kind;        /* borrowed; NULL in a game whose dice are all alike */
  const MtDieKind *former_kind; /* what they were before an upgrade */

  gboolean fudge; /* of summed dice: the three faces are worth −1, 0 and +1 */

  MtFaceRange success;     /* of counted dice */
  MtFaceRange twice;       /* of counted dice: a success on one of these counts as two */
  MtFaceRange failure;     /* of counted dice: each takes a success away */
  MtFaceRange again;       /* each adds another die, without end */
  MtFaceRange reroll;      /* on the first throw, each is thrown once more instead */
  gboolean reroll_repeats; /* and so on, until it shows another face */
  gboolean compounds;      /* a die and those that it adds are kept or dropped as one */

  int lowest;  /* a face below it is read as it; or 0 */
  int highest; /* the same from above */

  MtKeep keep;
  int keep_count;
  int skip_count;    /* the best so many of those are dropped after all */
  gboolean competes; /* of the groups that compete, only the one worth most is kept */
  gboolean extra;    /* thrown beside the game's own dice, and neither tallied nor rerolled */
} MtDiceGroup;

typedef struct
{
  GArray *groups;           /* of MtDiceGroup */
  int base;                 /* added to what the dice are worth */
  gboolean floored;         /* with the base, they are never worth less than nothing */
  int granted;              /* successes on top of that, which no die can take away */
  const GPtrArray *tallies; /* of MtTally; borrowed, or NULL */
} MtDicePlan;

gboolean mt_face_range_has (MtFaceRange range, int face);

/* How many of the faces from 1 to @sides are in @range. */
int mt_face_range_count (MtFaceRange range, int sides);

MtWorth mt_dice_group_get_worth (const MtDiceGroup *group, int shown);

MtDicePlan *mt_dice_plan_new (void);
void mt_dice_plan_free (MtDicePlan *plan);

/* Copies @group into the plan, unless it has no dice. */
void mt_dice_plan_add (MtDicePlan *plan, const MtDiceGroup *group);

/* The first group, or one without dice if the plan has none. */
MtDiceGroup mt_dice_plan_get_lead (const MtDicePlan *plan);

/* The dice of the first throw. */
int mt_dice_plan_count_dice (const MtDicePlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDicePlan, mt_dice_plan_free)
