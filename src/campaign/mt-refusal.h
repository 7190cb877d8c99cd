#pragma once

/* The refusals that the history keeps. Their cause is held as arguments of an event, and put into
 * words when that is read. */

#include "campaign/mt-change.h"

/* Each gives an event its cause. */
#define MT_BECAUSE_OF_LIMIT(limit) MT_TEXT ("limit", (limit)->id)
#define MT_BECAUSE_OF_RIVAL(spend) MT_TEXT ("rival", (spend)->id)
#define MT_BECAUSE_UNTRAINED(group) MT_TEXT ("untrained-group", (group)->id)
#define MT_BECAUSE_OF_OPTIONS(id, other) MT_TEXT ("option", id), MT_TEXT ("other-option", other)
#define MT_BECAUSE_OF_NEED(standard_roll) MT_TEXT ("standard-roll", (standard_roll)->id)
#define MT_BECAUSE_OF_MIXTURE(kind, other)                                                         \
  MT_TEXT ("die", (kind)->id), MT_TEXT ("other-die", (other)->id)

/* Fails the change with @code for such a cause, unless the game master has overruled it. */
#define mt_refuse_unless_overruled(change, character, code, ...)                                   \
  mt_refuse_unless_overruled_args ((change), (character), (code),                                  \
                                   (const MtEventArg[]){ __VA_ARGS__, { NULL } })
void mt_refuse_unless_overruled_args (MtChange *change, const MtCharacter *character, MtError code,
                                      const MtEventArg *cause);

/* The sentence for the cause in @event, for the caller; NULL if it has none of these. */
char *mt_refusal_describe (const MtEvent *event, const MtGame *game);
