/* Commands that earn experience and Beats. */

#pragma once

#include "campaign/mt-change.h"

#define MT_MAX_AWARD 9999

typedef struct
{
  int amount; /* a negative one takes back what is not yet spent */
  gboolean beats;
  const char *note; /* may be NULL */
  int session;      /* the game session that it is for, or 0 for the running one */
} MtAward;

gboolean mt_command_award (MtChange *change, int id, const MtAward *award);

/* To every player character who is not archived. */
gboolean mt_command_award_players (MtChange *change, const MtAward *award);

/* Clears a detail that earns a Beat, such as an Aspiration, and gives the Beat. */
gboolean mt_command_fulfil (MtChange *change, int id, const char *detail);

/* Gives a Beat for @reason, if the game has Beats. @note may be NULL. */
gboolean mt_award_beat (MtChange *change, int id, const MtNamed *reason, const char *note);

/* Adds a copy of @line to the ledger, dated to this game session unless it has one. Its texts may
 * be NULL. */
gboolean mt_ledger_append (MtChange *change, MtCharacter *character, MtLedgerLine line);
