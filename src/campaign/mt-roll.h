/* A campaign's latest roll. While it is open, spends can still change it. */

#pragma once

#include "campaign/mt-event.h"
#include "game/mt-outcomes.h"

/* In a pool, this comes before the id of a standard roll. */
#define MT_STANDARD_ROLL_SIGN "@"

/* A spend that went into the roll. */
typedef struct
{
  int character;
  const char *spend;
  int points;
  gboolean pending; /* its real dice have not been typed in */
} MtRollUse;

typedef enum
{
  MT_CONTEST_NONE,
  MT_CONTEST_OPENED, /* the opponent's roll is to come */
  MT_CONTEST_ANSWERED,
} MtContest;

/* What a roll is for. The rolls that follow an attack carry its blow along, until it is dealt. */
typedef enum
{
  MT_ROLE_PLAIN,
  MT_ROLE_SAVE,    /* forced by the opponent */
  MT_ROLE_DEFENCE, /* against the opponent's attack */
  MT_ROLE_DAMAGE,
  MT_ROLE_SOAK,
  MT_ROLE_CONCENTRATION,
} MtRollRole;

/* What a blow needs to know of the rolls so far. */
typedef struct
{
  int carried;      /* the successes of the attack, or of the damage dice, that this roll meets */
  gboolean dodged;  /* the target is to roll against the attack … */
  int dodge_dice;   /* … with these */
  gboolean is_shot; /* ballistic armor counts */
  int pierces;
  gboolean halves; /* a successful save takes half, and not nothing */
} MtBlowState;

typedef struct
{
  int stamp;          /* of the command that started it */
  int roller;         /* MT_NOBODY for a nameless opponent */
  int opponent;       /* or MT_NOBODY */
  char *pool;         /* see mt_dice_pool_describe_record() */
  GPtrArray *options; /* interned ids, ending in NULL */
  MtGoal goal;
  int difficulty; /* the least face that succeeded, where each roll sets it; else 0 */
  gboolean chance;
  gboolean free_form; /* dice thrown for the table, which no rule judges */
  gboolean at_table;  /* made with real dice */
  gboolean secret;    /* kept from the players */
  gboolean open;

  MtThrow *throw;
  gboolean worth_unknown; /* only the verdict was told */
  MtVerdict told;         /* by the table, in place of the goal's */
  GArray *uses;           /* of MtRollUse */

  int extended_action; /* the id of the roller's extended action that it is a stage of, or 0 */
  MtContest contest;
  int rival_worth;    /* of the roll that it answers */
  gboolean attack;    /* its damage, should it hit, is still to be dealt */
  char *damage;       /* the weapon's, as a pool; or NULL */
  const char *wound;  /* the kind that it deals, or NULL */
  char *rival_damage; /* the same two of the roll that it answers */
  const char *rival_wound;
  const char *rival_if_won; /* and its special outcomes; see mt_roll_get_outcome_if() */
  const char *rival_if_lost;

  char *name; /* of the saved roll that it, or its blow, comes from; or NULL */
  int row;    /* its place in a group, from 1; see mt-roll-group.h */
  int leader; /* whom it helps, or MT_NOBODY */
  MtRollRole role;
  MtBlowState blow;
} MtRoll;

/* What a roll came to. */
typedef struct
{
  gboolean has_worth;
  MtWorth worth;
  const MtOutcome *outcome; /* NULL while unknown */
  gboolean free_form;
} MtResult;

MtRoll *mt_roll_new (void);
MtRoll *mt_roll_copy (const MtRoll *roll);
MtRoll *mt_roll_ref (const MtRoll *roll);
void mt_roll_unref (MtRoll *roll);

/* Whether the roll has all of @options, which may be NULL. */
gboolean mt_roll_has_options (const MtRoll *roll, const char *const *options);

/* Its options as MtRollOption, in an array for the caller. */
GPtrArray *mt_roll_list_options (const MtRoll *roll, const MtGame *game);

/* The standard roll that it is, or NULL. */
const MtStandardRoll *mt_roll_get_standard (const MtRoll *roll, const MtGame *game);

/* The standard roll that its failure calls for next, or NULL. */
const MtStandardRoll *mt_roll_get_offered (const MtRoll *roll, const MtGame *game);

/* The standard roll that a word such as "@degeneration:7" stands for, or NULL. Sets @level, which
 * may be NULL, if the word has one. */
const MtStandardRoll *mt_standard_roll_from_word (const char *word, const MtGame *game, int *level);

/* Whether its dice are known, and not just what they came to. */
gboolean mt_roll_has_faces (const MtRoll *roll);

/* The first use whose real dice are still to be typed in, or NULL. */
const MtRollUse *mt_roll_get_pending (const MtRoll *roll);

MtVerdict mt_roll_get_verdict (const MtRoll *roll);
/* Whether it is an attack on someone that its dice have decided, unless the target answers. */
gboolean mt_roll_is_hit_or_miss (const MtRoll *roll);
/* Whether it is a sure hit, such as a natural 20, or has a special outcome that succeeds. */
gboolean mt_roll_is_triumph (const MtRoll *roll, const MtGame *game);
/* Whether the players have yet to say if the roll succeeded. */
gboolean mt_roll_awaits_verdict (const MtRoll *roll);
MtRollFacts mt_roll_get_facts (const MtRoll *roll, const MtGame *game);
MtResult mt_roll_get_result (const MtRoll *roll, const MtGame *game);

/* Such as "3 successes" or "15 · Success". */
char *mt_result_describe (const MtResult *result, const MtGame *game);

/* The special outcome that a roll without a verdict would have with @verdict, or NULL. */
const MtOutcome *mt_roll_get_outcome_if (const MtRoll *roll, const MtGame *game, MtVerdict verdict);
/* A line such as "If it wins: Messy critical" for each of those; it may be empty. */
char *mt_roll_describe_outcomes_if (const MtRoll *roll, const MtGame *game);

/* Makes an @event that tells how @roll fell as secret as the roll. Returns the event. */
MtEvent *mt_roll_share_secrecy (const MtRoll *roll, MtEvent *event);

/* The faces of the dice from @first on, in the order in which they fell. */
char *mt_roll_list_faces (const MtRoll *roll, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRoll, mt_roll_unref)
