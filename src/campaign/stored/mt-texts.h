/* Texts kept by id in a GHashTable, such as a character's details. A missing text reads as empty,
 * and an empty text is not kept. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id; /* interned */
  char *text;
} MtTextEntry;

GHashTable *mt_texts_new (void);
GHashTable *mt_texts_copy (GHashTable *texts);
void mt_texts_copy_into (GHashTable *texts, GHashTable *from);
const char *mt_texts_get (GHashTable *texts, const char *id);
void mt_texts_set (GHashTable *texts, const char *id, const char *text);

/* A new array of MtTextEntry, sorted by id, that borrows from @texts. */
GArray *mt_texts_list (GHashTable *texts);
