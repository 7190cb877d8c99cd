/* What the importers of sheets with dots share. A @key is another program's name for a trait, such
 * as "animalken". A value of NAN is one of which the file says nothing. */

#pragma once

#include "import/darkness/mt-darkness.h"

/* One character being read. */
typedef struct
{
  const MtGame *game;
  MtImportedCharacters *all_imported;
  MtImportedCharacter *imported;
} MtDots;

/* The id that @key has on the sheet, in the game or as an extra trait; for the caller. */
char *mt_dots_name_trait (const MtDots *dots, const char *key);

/* A trait that the game lacks becomes an extra one in @group, or with NULL is passed over. */
void mt_dots_set (const MtDots *dots, const char *key, const char *group, double value);

/* The number at @path. One that is there but is no number is a warning about @key, and NAN. */
double mt_dots_read (const MtDots *dots, JsonNode *node, const char *path, const char *key);

/* Sets a trait for each key of the object @node. Its value is at @path within. */
void mt_dots_set_each (const MtDots *dots, JsonNode *node, const char *path, const char *group);

/* Reports, by its name, a trait that has no place on the sheet. */
void mt_dots_leave_behind (const MtDots *dots, const char *key);

void mt_dots_add_specialty (const MtDots *dots, const char *key, const char *name);
void mt_dots_add_merit (const MtDots *dots, const char *name, double rating, gboolean is_flaw);

/* A detail that the game lacks goes to the notes under @label. */
void mt_dots_set_detail (const MtDots *dots, const char *id, const char *label, const char *text);

/* Reads the number of each of the game's kinds of wound from the object @node. */
void mt_dots_read_wounds (const MtDots *dots, JsonNode *node);

/* Sets the maximum of a Willpower that is a track, and its marks from the object @marks. */
void mt_dots_set_willpower_track (const MtDots *dots, double most, JsonNode *marks);
