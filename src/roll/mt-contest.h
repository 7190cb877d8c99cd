/* Contested rolls. One character opens a contest and the other answers it, each with a roll of
 * their own, on which they are free to spend. */

#pragma once

#include "roll/mt-roll-plan.h"

/* The latest roll, if it opened a contest that the character with @id has yet to answer. */
const MtRoll *mt_contest_get_challenge (const MtCampaign *campaign, int id);
/* Whether @request is the answer to the latest roll. If so, @worth is what that came to. */
gboolean mt_contest_is_answer (const MtCampaign *campaign, const MtRollRequest *request,
                               int *worth);
/* The id of the side that is ahead with the answering @roll, or MT_NOBODY for a tie. */
int mt_contest_get_winner (const MtRoll *roll);
/* Records how the contest went, if the settled @roll answered one. */
void mt_contest_decide (MtChange *change, const MtRoll *roll);

/* Calls off a contest that was opened and not answered. */
void mt_contest_lapse (MtChange *change);

/* Makes @roll the answer to @challenge, of which it keeps what the result needs. */
void mt_contest_answer (MtRoll *roll, const MtRoll *challenge, const MtGame *game);

/* Adds to @events who won the answering @roll, and any special outcome of either side. */
void mt_contest_add_events (GPtrArray *events, const MtCampaign *campaign, const MtRoll *roll);
