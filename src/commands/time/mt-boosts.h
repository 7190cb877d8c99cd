/* Temporary changes to traits, and the free points that they lend and take back. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const char *trait; /* as typed; only for adding to or setting a trait */
  MtBoostKind kind;
  int amount;
  const char *unit;  /* as typed; NULL until removed */
  int length;        /* in that unit */
  const char *label; /* may be NULL */
} MtBoostRequest;

gboolean mt_command_boost (MtChange *change, int id, const MtBoostRequest *request);

gboolean mt_command_remove_boost (MtChange *change, int id, int boost_id);

/* Removes every boost with this label. A boost without a label is named by its effect:
 * "resolve+2". */
gboolean mt_command_remove_boosts_named (MtChange *change, int id, const char *label);

/* Counts down the character's boosts as the units in @ended, of MtUnit, end and the order of a
 * fight reaches the combatant with the id @reached. */
void mt_boosts_tick (MtChange *change, int id, GPtrArray *ended, int reached);
/* Boosts that count down on one combatant's turns switch to another combatant's, or to
 * MT_NOBODY's. */
void mt_boosts_move_anchor (MtChange *change, int from, int to);

/* "Resolve +2" or "All rolls −1"; empty for a mere label. */
char *mt_boost_format_effect (const char *trait_label, MtBoostKind kind, int amount);
char *mt_boost_describe_effect (const MtCampaign *campaign, const MtCharacter *character,
                                const MtBoost *boost);

/* "2 turns left". @unit may be NULL. */
char *mt_boost_describe_length (const MtUnit *unit, int left);

/* "Iron Mind · Resolve +2 · 2 turns left". */
char *mt_boost_describe (const MtCampaign *campaign, const MtCharacter *character,
                         const MtBoost *boost);
