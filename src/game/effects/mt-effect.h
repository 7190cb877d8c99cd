/* An MtEffectType is one sort of thing that a spend can do. It reads its keys from the game file,
 * says where it fits, and changes a roll at up to three points: when the pool is added up, when the
 * dice have been chosen, and after they have landed.
 *
 * Each type is a file in this folder and a row in mt-effects.h. */

#pragma once

#include "dice/mt-amendment.h"
#include "game/reader/mt-read.h"

typedef struct
{
  int adds;                   /* to the pool's number */
  int dice[MT_MAX_DIE_KINDS]; /* gained or given up, by the place of their kind */
} MtPoolChange;

/* All but @id and @fits may be NULL. A @strength is the effect's count, or what its formula comes
 * to, times the points paid where a spend takes any number. */
struct _MtEffectType
{
  const char *id;

  /* The key of the effect's count, and its untranslated label among the house rules. */
  const char *count_key;
  const char *count_label;

  gboolean (*fits) (const MtGame *game, MtWhen when);
  void (*read) (MtGame *game, MtJsonObject *object, MtEffect *effect);
  /* For a spend that has no hint of its own. The caller frees it. */
  char *(*make_hint) (const MtGame *game, const MtEffect *effect);

  MtPoolChange (*change_pool) (const MtGame *game, const MtEffect *effect, int strength);
  /* Fails if the roll has nothing that the effect could work on. */
  gboolean (*change_plan) (const MtEffect *effect, int strength, MtDicePlan *plan, MtGoal *goal,
                           GError **error);
  /* What it does to a throw of @plan. */
  MtAmendment (*amend) (const MtEffect *effect, int strength, const MtDicePlan *plan);
};
