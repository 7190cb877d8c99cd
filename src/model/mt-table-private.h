#pragma once

#include "model/mt-table.h"

struct _MtTable
{
  GObject parent_instance;

  MtDatabase *database;
  MtGameCatalog *games;
  GRand *rand;
  MtCampaign *campaign;
  gint64 data_version; /* when the campaign was read; it moves when another process commits */
  gboolean owes_session_backup;
};

/* The campaign with @id as it is stored now, or NULL for an @id of 0. */
MtCampaign *mt_table_read_campaign (MtTable *self, int id);

/* Notes the backup that a stored @change calls for, if any. */
void mt_table_note_backup (MtTable *self, const MtChange *change);

/* Ends the transaction. If all went well, @campaign, which may be NULL, is now the open one. */
gboolean mt_table_finish (MtTable *self, const MtCampaign *campaign, const MtChange *change,
                          GError **error);
