/* A campaign's tables as a tree. The tree is read from the database's own schema, so an archive
 * holds whatever its version of the schema does. A table is a child of the character or step that
 * owns its rows, or else of the campaign. */

#pragma once

#include "store/database/mt-database.h"

typedef enum
{
  MT_FORM_OBJECT, /* an owner has at most one row */
  MT_FORM_MAP,    /* a row is a text for a key, and one value */
  MT_FORM_LIST,
} MtArchiveForm;

typedef struct
{
  const char *name; /* interned */
  int type;         /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB */
  gboolean required;
} MtArchiveColumn;

typedef struct
{
  const char *name; /* interned */
  MtArchiveForm form;
  GArray *columns;     /* of MtArchiveColumn, without those that a row's place in the tree tells */
  GPtrArray *children; /* of MtArchiveTable */
  char *select;
  char *insert; /* NULL for rows that only repeat others, and are never read back */
} MtArchiveTable;

/* Whose rows are meant. */
typedef struct
{
  gint64 campaign;
  gint64 owner; /* a character or step; on the campaign's own tables, the only character, or 0 */
} MtArchivePlace;

/* The tree from `campaigns` down. */
MtArchiveTable *mt_archive_tree_new (MtDatabase *database);
void mt_archive_tree_free (MtArchiveTable *tree);

/* The rows at @place, in order, with the table's columns. */
sqlite3_stmt *mt_archive_select (MtDatabase *database, const MtArchiveTable *table,
                                 MtArchivePlace place);

/* Where the children of the selected @row are. */
MtArchivePlace mt_archive_descend (const MtArchiveTable *table, MtArchivePlace place,
                                   sqlite3_stmt *row);

/* Adds a row at @place, which then moves to where its children go. @values has one for each column.
 * Returns SQLite's result, which the database has not noted. */
int mt_archive_insert (MtDatabase *database, const MtArchiveTable *table, MtArchivePlace *place,
                       guint position, const MtSqlValue *values);

/* Copies a campaign to a database of the same version, inside its transaction, and calls it @name
 * there. Returns the copy's id. */
int mt_archive_copy (MtDatabase *from, int campaign, MtDatabase *to, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtArchiveTable, mt_archive_tree_free)
