/* What is stored of a character. All else is derived: see mt-traits.h and mt-points.h.
 * A character is shared between snapshots of its campaign, so only mt_change_edit() gives one
 * that may be written to. Ids of the game's definitions are interned. */

#pragma once

#include "base/mt-int-map.h"
#include "campaign/mt-entry.h"
#include "campaign/mt-items.h"
#include "campaign/mt-ledger.h"
#include "campaign/stored/mt-stored-list.h"
#include "game/mt-game.h"

#define MT_NOBODY 0

#define MT_MAX_FEATURES 20

/* How the command line names a nameless opponent, so no character can be called this. */
#define MT_NAMELESS "-"

typedef struct
{
  int id;
  char *origin; /* the name of what gives it */
  char *source; /* how that earns points */
  char *name;
  char *text;
  int cost;
  gboolean takes_action;
} MtFeature;

/* How a character takes a type of damage. */
typedef enum
{
  MT_AFFINITY_RESISTANT = 1 << 0,
  MT_AFFINITY_IMMUNE = 1 << 1,
  MT_AFFINITY_VULNERABLE = 1 << 2,
} MtAffinity;

#define MT_ALL_AFFINITIES (MT_AFFINITY_RESISTANT | MT_AFFINITY_IMMUNE | MT_AFFINITY_VULNERABLE)

/* A spend that is paid and waits for its roll. */
typedef struct
{
  const char *spend;
  int points;
  const char *trait; /* the one it raises, or NULL */
} MtPaidSpend;

/* What was paid for dice on the latest roll, in case it bought only a chance die. */
typedef struct
{
  const char *spend; /* NULL if nothing was */
  int uses;
  int held; /* the points that were not free */
  gboolean offered;
} MtReceipt;

typedef struct
{
  int id;
  char *name;
  char *folded_name;
  gboolean npc;
  gboolean archived;
  gboolean concealed; /* as an NPC, it is kept off the players' screen */
  gboolean throwaway; /* goes when it leaves the fight */
  char *portrait;     /* its hash, or NULL */

  GArray *base; /* MtIntMapEntry: the traits that were set, and overrides of derived values */
  GArray *extra_traits;     /* MtTrait */
  GHashTable *details;      /* id → text */
  GHashTable *specialties;  /* trait → text */
  GArray *features;         /* MtFeature */
  GArray *entries;          /* MtEntry, the oldest first */
  GArray *ledger;           /* MtLedgerLine, the oldest first */
  GArray *counters;         /* MtCounter */
  GArray *saved_rolls;      /* MtSavedRoll */
  GArray *extended_actions; /* MtExtendedAction */

  GArray *points;      /* MtIntMapEntry by pool, free points included */
  GArray *overflow;    /* MtIntMapEntry by pool: the stamp of the command that gave the point */
  GArray *debts;       /* MtIntMapEntry by pool: see mt-entry-changes.h */
  GArray *limits;      /* MtIntMapEntry: uses */
  GArray *wear;        /* MtIntMapEntry by trait: lost to the rolls that it met this turn */
  GArray *paid_spends; /* MtPaidSpend */
  GArray *stances;     /* MtIntMapEntry: those taken this turn */
  MtReceipt receipt;
  int spent_this_turn;

  GArray *wounds; /* MtIntMapEntry by kind, where health is a track; see also mt-points.h */
  int damage;     /* where it is points */
  int temporary_health;
  GArray *affinities; /* MtIntMapEntry by type of damage: MtAffinity flags */
  int death_successes;
  int death_failures;
  int hit_dice_used;
  int concentration_target; /* of the save that damage has called for, or 0 */
  int help;                 /* dice that helpers have given the next roll, or taken from it */
} MtCharacter;

/* How a character is stored: its own row, and its lists. */
extern const MtStoredList mt_character_row;
extern const MtStoredList mt_character_lists[];

MtCharacter *mt_character_new (int id, const char *name);
/* A character with empty lists, which takes over the texts that were read into @row. */
MtCharacter *mt_character_new_from_row (int id, const MtCharacter *row);
MtCharacter *mt_character_ref (const MtCharacter *character);
void mt_character_unref (MtCharacter *character);

/* A new character with the sheet of @model, and none of its points, conditions, wounds or
 * experience. */
MtCharacter *mt_character_copy_sheet (const MtCharacter *model, int id, const char *name);
MtCharacter *mt_character_copy (const MtCharacter *character);

void mt_character_set_name (MtCharacter *character, const char *name);

/* Sorts an array of MtCharacter by name. */
void mt_characters_sort (GPtrArray *characters);
/* For strcmp(), by which "Thug 2" comes before "Thug 10"; for the caller. */
char *mt_character_make_sort_key (const MtCharacter *character);

/* Removes its boosts and conditions. */
void mt_character_drop_temporary_entries (MtCharacter *character);

/* The saved roll that the entry with @id carries, or NULL. */
const MtSavedRoll *mt_character_find_gear_roll (const MtCharacter *character, int id);

/* FALSE for the roll of a weapon that is switched off. */
gboolean mt_saved_roll_is_ready (const MtSavedRoll *roll, const MtCharacter *character);

/* Such as "2 Vitae", or NULL if the roll is free. */
char *mt_saved_roll_describe_cost (const MtSavedRoll *roll, const MtCharacter *character);

/* It takes a deep copy. */
void mt_character_insert_feature (MtCharacter *character, guint place, const MtFeature *feature);

const MtFeature *mt_character_find_feature (const MtCharacter *character, int id);

/* Its own name, or else that of its origin. */
const char *mt_feature_get_label (const MtFeature *feature);
/* Such as "2 points and an action". */
char *mt_feature_describe_cost (const MtFeature *feature);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtCharacter, mt_character_unref)
