#pragma once

#include "workspace/mt-workspace.h"

/* A data version that SQLite never gives. */
#define MT_NEVER_READ (-1)

struct _MtWorkspace
{
  GObject parent_instance;

  MtDatabase *database;
  MtGameCatalog *games;
  GRand *rand;
  MtCampaign *campaign;
  gint64 data_version; /* when the campaign was read; it moves when another process commits */
  char *origin;        /* the campaign's, from mt_history_read_origin() */
  gint64 own_step;     /* the last step this workspace stored in the file, or 0 */
  gboolean owes_session_backup;
  int (*progress_handler) (void *data);
  void *progress_data;
};

/* Reopens the file at the workspace's path if something else has changed it. If that fails, the
 * workspace's database is in error. Every use of the database starts with this function or one of
 * the next two. */
void mt_workspace_follow_file (MtWorkspace *self);

/* Follow the file, and begin a transaction. */
void mt_workspace_begin_reading (MtWorkspace *self);
void mt_workspace_begin_writing (MtWorkspace *self);

gint64 mt_workspace_read_data_version (MtWorkspace *self);

/* Replaces the workspace's database with @database, and takes ownership of it. The campaign is read
 * again at the next change. */
void mt_workspace_take_database (MtWorkspace *self, MtDatabase *database);

/* As sqlite3_progress_handler(), for the present database and any that takes its place. */
void mt_workspace_set_progress_handler (MtWorkspace *self, int (*handler) (void *data), void *data);

/* Sets an error on @database, the workspace's own or a copy, unless it still holds the open
 * campaign. */
gboolean mt_workspace_require_campaign (MtWorkspace *self, MtDatabase *database);

/* The campaign with @id as it is stored now, or NULL for an @id of 0. */
MtCampaign *mt_workspace_read_campaign (MtWorkspace *self, int id);

/* Notes the backup that a stored @change calls for, if any. */
void mt_workspace_note_backup (MtWorkspace *self, const MtChange *change);

/* Ends the transaction. If all went well, @campaign, which may be NULL, is now the open one. */
gboolean mt_workspace_finish (MtWorkspace *self, const MtCampaign *campaign, const MtChange *change,
                              GError **error);
