/* Says what a standing comes to, and whether that succeeds. */

#pragma once

#include "dice/mt-goal.h"
#include "dice/odds/mt-chance.h"
#include "dice/odds/mt-standings.h"

/* Whether a roll fumbles that has come to @result. */
typedef gboolean (*MtFumbleFunc) (const MtStanding *result, const MtGoal *goal, gconstpointer data);

typedef struct
{
  const MtDicePlan *plan;
  MtGoal goal;
  MtFumbleFunc fumbles; /* or NULL */
  gconstpointer data;
} MtJudge;

/* Whether standings tell all that the goal asks. They do not tell which die showed a face. */
gboolean mt_judge_is_able (const MtJudge *judge);

/* @standing with the bonuses of its sets, the plan's floor and its granted successes. */
MtStanding mt_judge_get_result (const MtJudge *judge, const MtStanding *standing);

/* The verdict on a @result of mt_judge_get_result(). */
MtVerdict mt_judge_rate_result (const MtJudge *judge, const MtStanding *result);

MtVerdict mt_judge_get_verdict (const MtJudge *judge, const MtStanding *standing);

MtChance mt_judge_get_success (const MtJudge *judge, const MtStandings *standings);

/* The standing of a throw that was made from the judge's plan. */
MtStanding mt_judge_get_standing (const MtJudge *judge, const MtThrow *throw);
