/* The named things that users put on a sheet: counters, saved rolls and extended actions. Each
 * kind is kept in a GArray of its own, which owns the items' texts. */

#pragma once

#include "campaign/stored/mt-record.h"

#define MT_MAX_ITEMS 50
#define MT_MAX_COUNTER_VALUE 999999 /* of one without a maximum */
#define MT_MAX_EXTENDED_ACTION_SIZE 999

/* Every item starts with these two fields, and so does an MtEntry. */
typedef struct
{
  int id;
  char *name;
} MtItem;

typedef struct
{
  int id;
  char *name;
  char *max;             /* a number or a formula; empty if it has none */
  int used;              /* how far it is from its start, which is full or empty */
  const char *unit;      /* whose end takes it back to its start, or NULL */
  gboolean rests;        /* the party's rest does so */
  gboolean starts_empty; /* always, without a maximum */
  gboolean in_party;     /* the party view shows it */
} MtCounter;

/* A roll that is made again and again. */
typedef struct
{
  int id;
  char *name;
  char *pool;          /* with traits by id */
  const char *options; /* ids joined by commas; interned */
  gboolean has_target;
  int target;
} MtRollTemplate;

/* Whether a saved roll's pool is a save that its targets make, and what a success leaves. */
typedef enum
{
  MT_FORCES_NO_SAVE,
  MT_FORCES_SAVE_FOR_NOTHING,
  MT_FORCES_SAVE_FOR_HALF,
} MtForcing;

/* Their ids, ending in NULL. */
extern const char *const mt_forcing_ids[];

/* Who rolls, and what a good save leaves of the damage. */
const char *mt_forcing_get_label (MtForcing forcing);

typedef struct
{
  MtRollTemplate roll_template;
  char *damage;      /* a pool as well; may be empty */
  const char *wound; /* its kind, or NULL */
  int gear;          /* the id of the entry that carries it, or 0 */
  int counter; /* the id of the counter that pays for it; it is free if there is no such counter */
  int cost;
  MtForcing forcing;
} MtSavedRoll;

/* An extended action. */
typedef struct
{
  MtRollTemplate roll_template;
  int needed; /* successes */
  int cap;    /* on its rolls; 0 for none */
  int progress;
  int rolls;
} MtExtendedAction;

extern const MtRecordType mt_counter_record_type;
extern const MtRecordType mt_saved_roll_record_type;
extern const MtRecordType mt_extended_action_record_type;

gboolean mt_counter_has_max (const MtCounter *counter);

/* Each puts a deep copy in place of the item with the same id, or else at the end. */
void mt_counters_put (GArray *counters, const MtCounter *counter);
void mt_saved_rolls_put (GArray *rolls, const MtSavedRoll *roll);
void mt_extended_actions_put (GArray *actions, const MtExtendedAction *action);

/* NULL if there is none. A name matches in any letter case. */
gpointer mt_items_find (const GArray *items, int id);
gpointer mt_items_find_named (const GArray *items, const char *name);
gpointer mt_items_get (const GArray *items, guint place);
void mt_items_remove (GArray *items, int id);
