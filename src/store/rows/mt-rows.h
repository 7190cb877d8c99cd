/* Carries arrays of plain structs to and from tables, by a list of their fields. */

#pragma once

#include "store/database/mt-database.h"

typedef enum
{
  MT_COLUMN_INT = 1, /* an int or a gboolean */
  MT_COLUMN_ID,      /* an interned string, or NULL */
  MT_COLUMN_TEXT,    /* a string that the struct owns, or NULL */
  MT_COLUMN_ENUM,    /* stored by name */
} MtColumnType;

typedef struct
{
  const char *name;
  MtColumnType type;
  gsize offset;
  const char *const *names; /* of an enum's values */
} MtRowColumn;

#define MT_MAX_COLUMNS 40

/* The table's key starts with `campaign`; then comes `character` if a character owns the rows,
 * and `position` if they have an order. */
typedef struct
{
  const char *table;
  gboolean of_character;
  gboolean ordered;
  gsize size;
  MtRowColumn columns[MT_MAX_COLUMNS];
} MtLayout;

typedef struct
{
  int campaign;
  int character;
} MtOwner;

/* Replaces the owner's rows, unless @rows holds the same as @earlier, which may be NULL. */
void mt_rows_write (MtDatabase *database, const MtLayout *layout, MtOwner owner, const GArray *rows,
                    const GArray *earlier);

/* Is handed each row, whose texts it takes. */
typedef void (*MtRowFunc) (int character, gpointer row, gpointer data);

/* Reads the owner's rows in order; with a character of 0, those of all characters. */
void mt_rows_read (MtDatabase *database, const MtLayout *layout, MtOwner owner, MtRowFunc take,
                   gpointer data);

/* Frees the texts of a row that was read and is not taken. */
void mt_rows_discard (const MtLayout *layout, gpointer row);
