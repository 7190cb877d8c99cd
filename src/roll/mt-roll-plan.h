/* Turns what a user asks to roll into dice and a goal. Rolling, the breakdown and the odds all
 * read this one plan. */

#pragma once

#include "campaign/mt-change.h"

#define MT_MAX_TARGET 999

typedef struct
{
  const char *id; /* as typed */
  int points;     /* 0 for the usual cost */
} MtSpendChoice;

typedef struct
{
  int roller; /* MT_NOBODY for a nameless opponent */
  const char *pool;
  const char *const *options; /* as typed; may be NULL */
  gboolean has_target;
  int target;
  int opponent;               /* or MT_NOBODY */
  const char *opposing_trait; /* as typed; NULL for the usual one */
  gboolean meets_no_trait;    /* not even the usual one */
  gboolean harmless;          /* it deals no damage by its margin */
  gboolean contested;         /* the opponent rolls too, and nothing of theirs is taken off */
  int extended_action; /* the id of the roller's extended action that it is a stage of, or 0 */
  int saved_roll;      /* the id of the roller's saved roll whose cost it pays, or 0 */
  const char *damage;  /* the weapon's, as a pool; may be NULL */
  const char *wound;   /* as typed; may be NULL */
  const char *name;    /* the weapon's, unless it is the saved roll's; may be NULL */
  int leader;          /* whom the roll helps, or MT_NOBODY */
  MtRollRole role;
  MtBlowState blow;     /* for a role that carries one */
  MtDiceSource *source; /* in place of the faces, where several rolls share them; or NULL */
  const MtSpendChoice *spends;
  guint n_spends;

  gboolean takes_paid; /* the spends that are already paid count, also without real dice */
  gboolean real_dice;  /* made at the table, with the spends that are already paid */
  const char *faces;   /* typed in place of a throw, or … */
  const char *result;  /* … just what they came to; then the pool may be blank */
} MtRollRequest;

typedef struct
{
  MtDicePlan *dice;
  MtGoal goal;
  gboolean blank;  /* no pool was given, so the dice are not known */
  gboolean chance; /* the pool came to nothing */
  gboolean attack;
  gboolean takes_help;       /* the helpers' dice are in it */
  MtBlowState blow;          /* as an attack begins it */
  int difficulty;            /* the least face that succeeds, where each roll sets it; else 0 */
  GPtrArray *options;        /* of MtRollOption */
  GPtrArray *chosen_options; /* the same before entries switched any on */
  const MtStandardRoll *standard; /* that the pool names, or NULL */
  const MtTrait *opposed;         /* the opponent's trait, if the roll meets it */
  char *pool;                     /* as a roll keeps it: "intelligence + science − 3" */
  GString *working;               /* for mt_working_describe() */
  char *summary;                  /* "3 dice" */
} MtRollPlan;

/* Plans the roll with the effects of @uses, of MtRollUse. Bad input fails the change and gives
 * NULL. A pool that the rules refuse fails it too, but still has a plan. Nothing else changes. */
MtRollPlan *mt_roll_plan_new (MtChange *change, const MtRollRequest *request, const GArray *uses);
void mt_roll_plan_free (MtRollPlan *plan);

/* The options that @typed names, of MtRollOption; NULL fails the change. */
GPtrArray *mt_roll_options_look_up (MtChange *change, const char *const *typed);

/* The spends that @character has paid for their next roll, as MtRollUse. */
GArray *mt_character_list_paid (const MtCharacter *character);
/* The paid spends of the roller that count for this request, as MtRollUse. */
GArray *mt_roll_request_list_waiting (const MtCampaign *campaign, const MtRollRequest *request);
/* Those of them that this roll takes. A standard roll takes none, and they go on waiting. */
GArray *mt_roll_request_list_paid (const MtCampaign *campaign, const MtRollRequest *request);

/* The spend that @choice names, if it can cost what @choice says. NULL fails the change. */
const MtSpend *mt_spend_look_up (MtChange *change, const MtSpendChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRollPlan, mt_roll_plan_free)
