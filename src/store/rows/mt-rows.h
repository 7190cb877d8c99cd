/* Reads and writes the rows of a table, following its MtStoredList. */

#pragma once

#include "campaign/stored/mt-stored-list.h"
#include "store/database/mt-database.h"

/* Whose rows are meant. */
typedef struct
{
  int campaign;
  const char *character_column; /* NULL if the campaign itself owns the rows */
  int character;
} MtRowOwner;

/* Receives a record that was read, and takes over its texts. */
typedef void (*MtRowFunc) (int character, gpointer record, gpointer data);

/* Reads the owner's rows in order; with a character of 0, the rows of all characters. */
void mt_rows_read (MtDatabase *database, const MtStoredList *list, MtRowOwner owner, MtRowFunc take,
                   gpointer data);

void mt_rows_delete (MtDatabase *database, const MtStoredList *list, MtRowOwner owner);
void mt_rows_insert (MtDatabase *database, const MtStoredList *list, MtRowOwner owner,
                     const GArray *records);

/* Inserts the owner's only row, or updates it in place, so that rows that refer to it are kept. */
void mt_rows_upsert (MtDatabase *database, const MtStoredList *list, MtRowOwner owner,
                     gconstpointer record);
