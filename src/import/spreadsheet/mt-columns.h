/* Finds a spreadsheet's delimiter and headings, and what each column holds. */

#pragma once

#include "import/mt-imported-characters.h"
#include "import/spreadsheet/mt-fields.h"
#include "import/spreadsheet/mt-grid.h"

/* The user's word on a column. */
typedef struct
{
  const char *column; /* its heading, or its number from 1 on */
  const char *field;  /* as mt_fields_find() takes it */
} MtColumnChoice;

typedef struct
{
  guint place;
  char *letter;
  char *heading;        /* may be empty */
  const char *id;       /* the heading as an id, interned */
  char *sample;         /* its first value */
  MtField field;        /* an unknown column goes to the notes … */
  gboolean shows_title; /* … under its heading */
} MtColumn;

typedef struct
{
  MtGrid *grid;
  guint header;    /* the place of the headings among the rows */
  GPtrArray *list; /* of MtColumn; wholly blank ones are left out */
  GPtrArray *menu; /* of MtField: what a column could hold */
} MtColumns;

/* @choices, of MtColumnChoice, may be NULL. Guesses are told to @all_imported. */
MtColumns *mt_columns_read (const char *text, const MtCampaign *campaign, const GArray *choices,
                            MtImportedCharacters *all_imported, GError **error);
void mt_columns_free (MtColumns *columns);

/* The first column of this kind, or NULL. */
const MtColumn *mt_columns_find (const MtColumns *columns, MtFieldKind kind);

/* Its heading, or else "Column C"; for the caller. */
char *mt_column_get_title (const MtColumn *column);

/* How many of the headings in @text mean something in @campaign. */
guint mt_columns_count_known (const char *text, const MtCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtColumns, mt_columns_free)
