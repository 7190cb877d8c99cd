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

/* A trait that the game lacks, such as a Discipline. */
typedef struct
{
  const char *label;
  const char *group;
  int value;
} MtImportedRating;

/* Gear, a merit, or a saved roll that stands alone. Any text but the label may be NULL. */
typedef struct
{
  MtEntryDefinition definition; /* its pool, options, damage and wound are as typed */
  gboolean is_roll_alone;
  gboolean is_off;
  int rating;
  int target; /* or 0 for the usual one */
  MtForcing forcing;
} MtImportedItem;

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

  GArray *ratings;         /* MtImportedRating */
  GHashTable *specialties; /* trait → text */
  GArray *items;           /* MtImportedItem */
  GArray *affinities;      /* MtIntMapEntry by type of damage */
  GArray *wounds;          /* MtIntMapEntry by kind */
  GArray *heavy_marks;     /* MtIntMapEntry by pool */
  GPtrArray *left_behind;  /* names of what has no place on the sheet */

  const char *file_name; /* borrowed */
  gboolean is_left_out;  /* by the user's choice */
  int character;         /* the id that the import gave or found it */
} MtImportedCharacter;

typedef struct
{
  GPtrArray *characters;  /* of MtImportedCharacter */
  GArray *new_traits;     /* MtTrait, for the whole campaign */
  GPtrArray *warnings;    /* sentences */
  GPtrArray *left_behind; /* sentences about whole parts of a file */
  GStringChunk *texts;    /* of the characters' ratings and items */
  guint untold;           /* warnings beyond MT_IMPORT_MAX_WARNINGS */
} MtImportedCharacters;

MtImportedCharacters *mt_imported_characters_new (void);
void mt_imported_characters_free (MtImportedCharacters *all_imported);

/* Adds an imported character, which belongs to @all_imported. NULL if the name is not valid. */
MtImportedCharacter *mt_imported_characters_add (MtImportedCharacters *all_imported,
                                                 const char *name, GError **error);

/* The same for a program that names and numbers its characters. @id may be empty. */
MtImportedCharacter *mt_imported_characters_start (MtImportedCharacters *all_imported,
                                                   const char *name, const char *program,
                                                   const char *id, GError **error);

/* Each copies the texts that it is given. An item that repeats an earlier one is passed over. */
void mt_imported_character_add_rating (MtImportedCharacters *all_imported,
                                       MtImportedCharacter *imported, MtImportedRating rating);
void mt_imported_character_add_item (MtImportedCharacters *all_imported,
                                     MtImportedCharacter *imported, MtImportedItem item);
void mt_imported_character_add_specialty (MtImportedCharacter *imported, const char *trait,
                                          const char *name);
void mt_imported_character_leave_behind (MtImportedCharacter *imported, const char *name);

void mt_imported_characters_warn (MtImportedCharacters *all_imported, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* The start of a text from a file, on one line, to quote in a message; for the caller. */
char *mt_import_quote (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtImportedCharacters, mt_imported_characters_free)
