/* A condition, merit, piece of gear or boost on a character's sheet. It is a copy, so editing the
 * library that it came from changes no sheet. */

#pragma once

#include "campaign/stored/mt-record.h"
#include "game/mt-entry-effect.h"

#define MT_MAX_ENTRIES 200
#define MT_MAX_BOOSTS 50 /* among those */
#define MT_MAX_ENTRY_LENGTH 999
#define MT_MAX_LIBRARY_ENTRIES 500

typedef struct
{
  int id;
  char *label; /* see mt_entry_get_label(); a boost's may be empty */
  MtEntryKind kind;
  const char *source; /* its id in the library, or NULL */
  const char *text;
  const char *effects; /* see mt-entry-effect.h */
  int rating;          /* 0 if it has none */
  gboolean on;

  const char *unit; /* NULL until removed */
  int left;         /* how many of the unit */
  int anchor;       /* the combatant by whose turns its rounds are counted, or MT_NOBODY */

  const char *pool; /* to which it lent points, or NULL */
  int free;         /* those not yet spent; they are out of the pool while it is off */
  int refundable;   /* those that the character's receipt covers */
  int holder;       /* the character who concentrates on it, or MT_NOBODY */
} MtEntry;

extern const MtRecordType mt_entry_record_type;
extern const MtRecordType mt_entry_definition_record_type;

/* Whether it is a boost or a condition. Those lend free points, and belong to play rather than to
 * the sheet. */
gboolean mt_entry_kind_is_temporary (MtEntryKind kind);

/* Such as "Condition". */
const char *mt_entry_kind_get_label (MtEntryKind kind);

/* The @label of an entry from @source, in the user's language while it is still the game's own. */
const char *mt_entry_translate_label (const MtGame *game, const char *source, const char *label);
const char *mt_entry_get_label (const MtEntry *entry, const MtGame *game);

/* The entry in @entries, other than a boost, that @typed names in full; or NULL. */
const MtEntry *mt_entries_find_named (const GArray *entries, const char *typed, const MtGame *game);
