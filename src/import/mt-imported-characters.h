/* What an importer makes of a file: characters that are in no campaign yet, and warnings. */

#pragma once

#include "base/mt-int-map.h"
#include "campaign/mt-character.h"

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
} MtImportedNote;

/* A value that the file leaves out keeps its default, or the value that the character has. */
typedef struct
{
  char *name;
  char *source; /* the program's name and its id for the character, without spaces; or NULL */
  int npc;
  int archived;
  GArray *traits;      /* MtIntMapEntry, each within its ceiling */
  GArray *points;      /* MtIntMapEntry by pool */
  GHashTable *details; /* id → text */

  char *summary; /* a concept for a character who has none; or NULL */
  GArray *notes; /* MtImportedNote */
  int health_left;
  int damage; /* counts where health_left is unsaid */
  int temporary_health;
} MtImportedCharacter;

typedef struct
{
  GPtrArray *characters; /* of MtImportedCharacter */
  GArray *new_traits;    /* MtTrait, for the whole campaign */
  GPtrArray *warnings;   /* sentences */
  guint untold;          /* warnings beyond MT_IMPORT_MAX_WARNINGS */
} MtImportedCharacters;

MtImportedCharacters *mt_imported_characters_new (void);
void mt_imported_characters_free (MtImportedCharacters *all_imported);

/* Adds an imported character, which belongs to @all_imported. NULL if the name is not valid. */
MtImportedCharacter *mt_imported_characters_add (MtImportedCharacters *all_imported,
                                                 const char *name, GError **error);

void mt_imported_characters_warn (MtImportedCharacters *all_imported, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* The start of a text from a file, on one line, to quote in a message; for the caller. */
char *mt_import_quote (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtImportedCharacters, mt_imported_characters_free)
