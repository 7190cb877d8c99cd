/* What an importer makes of a file: characters that are in no campaign yet, and warnings. */

#pragma once

#include "campaign/mt-character.h"
#include "base/mt-int-map.h"

#define MT_IMPORT_MAX_WARNINGS 1000

/* A number or a flag of which the file says nothing. */
#define MT_UNSAID (-1)

/* A paragraph for the notes. If it is a rating, and a character has a trait of their own by that
 * name, it sets the trait instead. */
typedef struct
{
  char *text;
  const char *trait; /* interned, or NULL */
  int rating;
} MtDraftNote;

/* What a draft leaves out keeps its default, or the value that the character has. */
typedef struct
{
  char *name;
  char *source; /* the program's name and its id for the character, without spaces; or NULL */
  int npc;
  int archived;
  GArray *traits;      /* MtTally, each within its ceiling */
  GArray *points;      /* MtTally by pool */
  GHashTable *details; /* id → text */

  char *summary; /* a concept for a character who has none; or NULL */
  GArray *notes; /* MtDraftNote */
  int health_left;
  int damage; /* counts where health_left is unsaid */
  int temporary_health;
} MtDraft;

typedef struct
{
  GPtrArray *characters; /* of MtDraft */
  GArray *new_traits;    /* MtTrait, for the whole campaign */
  GPtrArray *warnings;   /* sentences */
  guint untold;          /* warnings beyond MT_IMPORT_MAX_WARNINGS */
} MtDrafts;

MtDrafts *mt_drafts_new (void);
void mt_drafts_free (MtDrafts *drafts);

/* Adds a draft, which belongs to @drafts. NULL if nobody can have this name. */
MtDraft *mt_drafts_add (MtDrafts *drafts, const char *name, GError **error);

void mt_drafts_warn (MtDrafts *drafts, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The start of a text from a file, on one line, to quote in a message; for the caller. */
char *mt_import_quote (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDrafts, mt_drafts_free)
