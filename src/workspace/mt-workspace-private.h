#pragma once

#include "workspace/mt-workspace.h"

/* A data version that SQLite never gives. */
#define MT_NEVER_READ (-1)

struct _MtTable
{
  GObject parent_instance;

  MtDatabase *database;
  MtGameCatalog *games;
  GRand *rand;
  MtCampaign *campaign;
  gint64 data_version; /* when the campaign was read; it moves when another process commits */
  char *origin;        /* the campaign's, from mt_history_read_origin() */
  gint64 own_step;     /* the latest that this table stored in the present file, or 0 */
  gboolean owes_session_backup;
  int (*progress_handler) (void *data);
  void *progress_data;
};

/* Opens the file at the table's path anew if it has changed from outside. If that fails, so does
 * the table's database. Every use of the database starts with this, or with one of the next two. */
void mt_table_follow_file (MtTable *self);

/* Follow the file, and begin a transaction. */
void mt_table_begin_reading (MtTable *self);
void mt_table_begin_writing (MtTable *self);

gint64 mt_table_read_data_version (MtTable *self);

/* Goes on with @database, which it takes. The campaign is read anew at the next change. */
void mt_table_take_database (MtTable *self, MtDatabase *database);

/* As sqlite3_progress_handler(), for the present database and any that takes its place. */
void mt_table_set_progress_handler (MtTable *self, int (*handler) (void *data), void *data);

/* Fails @database, the table's own or a copy, unless it still holds the open campaign. */
gboolean mt_table_require_campaign (MtTable *self, MtDatabase *database);

/* The campaign with @id as it is stored now, or NULL for an @id of 0. */
MtCampaign *mt_table_read_campaign (MtTable *self, int id);

/* Notes the backup that a stored @change calls for, if any. */
void mt_table_note_backup (MtTable *self, const MtChange *change);

/* Ends the transaction. If all went well, @campaign, which may be NULL, is now the open one. */
gboolean mt_table_finish (MtTable *self, const MtCampaign *campaign, const MtChange *change,
                          GError **error);
