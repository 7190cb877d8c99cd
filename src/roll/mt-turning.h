/* Tells from the dice that fell whether a spend turned a roll in its spender's favour: the roller's
 * spend a failure into a success, or the opponent's a success into a failure.
 *
 * A spend after the roll is judged by the throw before and after it. The spends before a roll are
 * judged together, by the same faces without what they added, so at most one of them counts. Where
 * the faces cannot tell, as of dice that were never thrown, nothing is claimed. */

#pragma once

#include "roll/mt-roll-plan.h"

/* How a roll stands at one moment. Left at zero, nothing is known. */
typedef struct
{
  MtVerdict verdict;
  gboolean has_worth;
  int worth;
} MtPosition;

/* What the spends behind one event did to a roll. Starts at zero. */
typedef struct
{
  int by_roller;
  int by_opponent;

  /* A contest is decided later, so it keeps its worth without and with the roller's spends. */
  gboolean is_aided;
  int unaided;
  int aided;
} MtTurns;

/* The plans that a roll would have had without the spends of each side; NULL where it has none. */
typedef struct
{
  MtRollPlan *without_roller;
  MtRollPlan *without_opponent;
} MtUnaidedPlans;

/* How @roll stands if its dice lie as @throw, whether or not it waits for more. */
MtPosition mt_position_of_roll (const MtRoll *roll, const MtThrow *throw, const MtGame *game);

/* Notes that a spend by the character with the id @spender moved @roll. */
void mt_turns_note (MtTurns *turns, const MtRoll *roll, int spender, MtPosition before,
                    MtPosition after);

/* To be called before the dice fall, since they may change the sheets. @uses are of MtRollUse. */
MtUnaidedPlans mt_unaided_plans_make (const MtCampaign *campaign, const MtRollRequest *request,
                                      const GArray *uses);
void mt_unaided_plans_clear (MtUnaidedPlans *plans);

/* What the spends before @roll did, which was just thrown from @plan. */
MtTurns mt_turns_of_throw (const MtRoll *roll, const MtRollPlan *plan, const MtUnaidedPlans *plans,
                           const MtGame *game);

/* Adds the arguments that the recap reads: "turned" for the roller, "foiled" with "foiler" and
 * "foiler-name" for the opponent, and in a contest "unaided" and "aided". */
void mt_turns_add_to_event (const MtTurns *turns, const MtCampaign *campaign, const MtRoll *roll,
                            MtEvent *event);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MtUnaidedPlans, mt_unaided_plans_clear)
