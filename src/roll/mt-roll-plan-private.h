/* The steps of the planner, which mt_roll_plan_new() takes in this order. */

#pragma once

#include "campaign/values/mt-dice-pool.h"
#include "game/effects/mt-effect.h"
#include "roll/mt-roll-plan.h"
#include "roll/mt-working.h"

/* A spend that is paid for the roll. */
typedef struct
{
  const MtSpend *spend;
  int strength;
} MtPlannedSpend;

/* An effect of an entry that counts for the roll. */
typedef struct
{
  const MtEntry *entry;
  const MtEntryEffect *effect;
  int amount;
  gboolean written; /* into the working */
} MtPlannedEffect;

typedef struct
{
  MtChange *change;
  const MtCampaign *campaign;
  const MtDiceRules *rules;
  const MtRollRequest *request;
  const MtCharacter *roller;   /* or NULL */
  const MtCharacter *opponent; /* or NULL */
  const MtTrait *named;        /* the opponent's trait that the request names, or NULL */
  const MtTrait *armor;        /* the opponent's that the pool loses, or NULL */
  const GArray *terms;
  const GArray *spends; /* of MtPlannedSpend */
  GArray *effects;      /* of MtPlannedEffect */
  MtRollPlan *plan;

  /* What the pool comes to. */
  int total;                  /* its number */
  int bought;                 /* of that, by spends */
  int added_difficulty;       /* by untrained traits */
  int rating;                 /* its first term, where that sets the sides of the dice */
  int dice[MT_MAX_DIE_KINDS]; /* of the kinds that it can name, by their place */
} MtPlanner;

/* Finds the effects that count, and switches on their options. */
void mt_plan_entries (MtPlanner *planner);

/* Adds up the pool, with all that changes it, and writes the working. */
void mt_plan_pool (MtPlanner *planner);
void mt_plan_goal (MtPlanner *planner);
void mt_plan_dice (MtPlanner *planner);
void mt_plan_summary (MtPlanner *planner);

/* Adds @text to the working. */
void mt_planner_write (MtPlanner *planner, gboolean negative, const char *text);
/* Adds "3 Ability" to it. */
void mt_planner_write_dice (MtPlanner *planner, const MtDieKind *kind, int count);

/* The steps above take these for the effects that count. */
void mt_planner_add_entry_numbers (MtPlanner *planner);
void mt_planner_add_entry_dice (MtPlanner *planner);
gboolean mt_planner_fails_by_entry (const MtPlanner *planner);

/* The traits that the pool adds, those that they bring, and those that its options join to them. */
GPtrArray *mt_planner_list_rolled_traits (const MtPlanner *planner);

/* The entry's name as a word of the working; for the caller. */
char *mt_planner_quote_entry (const MtPlanner *planner, const MtEntry *entry);

/* What the working calls the entry that added @group, one of the plan's extra groups; NULL if no
 * entry did. Each entry's dice are named once. The text is the caller's. */
char *mt_planner_name_entry_dice (MtPlanner *planner, const MtDiceGroup *group);

/* Names the other effects at the end of the working. */
void mt_planner_write_entries (MtPlanner *planner);

/* Whether an option frees the dice from the roller's state, as for damage and soak. */
gboolean mt_planner_is_plain (const MtPlanner *planner);
