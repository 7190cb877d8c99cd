#include "workspace/mt-workspace-private.h"

#include <glib/gi18n.h>

#include "store/database/mt-open-database.h"
#include "store/database/mt-wal.h"
#include "store/rows/mt-campaign-rows.h"

/* Entries that are read under one lock. */
#define HISTORY_PAGE 1000

G_DEFINE_FINAL_TYPE (MtWorkspace, mt_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void
mt_workspace_finalize (GObject *object)
{
  MtWorkspace *self = MT_WORKSPACE (object);

  g_clear_pointer (&self->campaign, mt_campaign_unref);
  g_clear_pointer (&self->database, mt_database_close);
  g_free (self->origin);
  mt_game_catalog_free (self->games);
  g_rand_free (self->rand);
  G_OBJECT_CLASS (mt_workspace_parent_class)->finalize (object);
}

static void
mt_workspace_class_init (MtWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_workspace_finalize;
  changed_signal = g_signal_new ("changed", MT_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mt_workspace_init (MtWorkspace *self)
{
  self->games = mt_game_catalog_new ();
  self->rand = g_rand_new ();
}

char *
mt_workspace_get_default_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "mettle", "mettle.db", NULL);
}

MtWorkspace *
mt_workspace_new (const char *path, GError **error)
{
  g_autoptr (MtWorkspace) self = g_object_new (MT_TYPE_WORKSPACE, NULL);

  self->database = mt_open_database (path, error);
  return self->database != NULL ? g_steal_pointer (&self) : NULL;
}

const char *
mt_workspace_get_path (MtWorkspace *self)
{
  return mt_database_get_path (self->database);
}

void
mt_workspace_set_seed (MtWorkspace *self, guint32 seed)
{
  g_rand_set_seed (self->rand, seed);
}

MtGameCatalog *
mt_workspace_get_games (MtWorkspace *self)
{
  return self->games;
}

const MtCampaign *
mt_workspace_get_campaign (MtWorkspace *self)
{
  return self->campaign;
}

MtCampaign *
mt_workspace_read_campaign (MtWorkspace *self, int id)
{
  return id != 0 ? mt_store_read_campaign (self->database, self->games, id) : NULL;
}

static gboolean
has_origin (const MtWorkspace *self, const char *origin)
{
  return self->origin == NULL || g_strcmp0 (origin, self->origin) == 0;
}

static gboolean
holds_open_campaign (const MtWorkspace *self, MtDatabase *database)
{
  g_autofree char *origin = mt_history_read_origin (database, self->campaign->id);

  return mt_campaign_list_holds (database, self->campaign->id) && has_origin (self, origin);
}

gboolean
mt_workspace_require_campaign (MtWorkspace *self, MtDatabase *database)
{
  if (!holds_open_campaign (self, database))
    mt_database_fail (database,
                      g_error_new (MT_ERROR, MT_ERROR_INPUT,
                                   _ ("“%s” has been deleted or replaced, so nothing was changed."),
                                   self->campaign->name));
  return mt_database_is_well (database);
}

static void
swap_campaign (MtWorkspace *self, const MtCampaign *campaign, const MtChange *change)
{
  g_autoptr (MtCampaign) earlier = self->campaign;

  self->campaign = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
  g_signal_emit (self, changed_signal, 0, change);
}

gboolean
mt_workspace_finish (MtWorkspace *self, const MtCampaign *campaign, const MtChange *change,
                     GError **error)
{
  const gint64 version = mt_workspace_read_data_version (self);
  g_autofree char *origin =
      campaign != NULL ? mt_history_read_origin (self->database, campaign->id) : NULL;
  const gboolean is_another_with_same_id =
      change == NULL && campaign != NULL && self->campaign != NULL
      && campaign->id == self->campaign->id && !has_origin (self, origin);

  if (!mt_database_end (self->database, error))
    return FALSE;

  self->data_version = version;
  g_free (self->origin);
  self->origin = g_steal_pointer (&origin);
  if (change != NULL)
    mt_workspace_note_backup (self, change);
  /* Front ends tell campaigns apart by id, which one from another database may share. */
  if (is_another_with_same_id)
    swap_campaign (self, NULL, NULL);
  swap_campaign (self, campaign, change);
  return TRUE;
}

/* Takes the lock, and returns the open campaign as it is stored. */
static MtCampaign *
lock_and_read_campaign (MtWorkspace *self)
{
  MtCampaign *fresh = NULL;

  mt_workspace_begin_writing (self);
  if (mt_workspace_read_data_version (self) != self->data_version
      && mt_workspace_require_campaign (self, self->database))
    fresh = mt_workspace_read_campaign (self, self->campaign->id);
  return fresh != NULL ? fresh : mt_campaign_ref (self->campaign);
}

static MtCampaign *
apply_undo_step (MtWorkspace *self, const MtCampaign *campaign, gint64 step, MtDirection direction)
{
  g_autoptr (GHashTable) touched = mt_undo_take_step (self->database, step, direction);
  MtCampaign *moved = mt_store_reread_campaign (self->database, self->games, campaign, touched);

  return moved != NULL ? moved : mt_campaign_ref (campaign);
}

MtChange *
mt_workspace_begin (MtWorkspace *self)
{
  return mt_workspace_begin_again (self, 0);
}

MtChange *
mt_workspace_begin_again (MtWorkspace *self, gint64 step)
{
  g_autoptr (MtCampaign) campaign = lock_and_read_campaign (self);
  g_autoptr (MtCampaign) earlier = NULL;

  /* An undone step depends on the step before it, which therefore cannot be replaced. In a file
   * that was replaced, the step's number may belong to another command. */
  if (step == 0 || step != self->own_step
      || step != mt_undo_find_step (self->database, campaign->id, MT_UNDO)
      || mt_undo_find_step (self->database, campaign->id, MT_REDO) != 0)
    return mt_change_new (campaign, self->rand);

  earlier = apply_undo_step (self, campaign, step, MT_UNDO);
  mt_history_withdraw (self->database, step);
  return mt_change_new (earlier, self->rand);
}

static void
claim_new_name (MtWorkspace *self, const MtCampaign *campaign, const MtCampaign *before)
{
  if (!g_str_equal (campaign->name, before->name))
    mt_campaign_list_claim_name (self->database, campaign->name, campaign->id);
}

gboolean
mt_workspace_commit (MtWorkspace *self, MtChange *change, GError **error)
{
  gint64 step = 0;

  if (change->error != NULL)
    mt_database_fail (self->database, g_error_copy (change->error));
  if (change->events->len == 0)
    return mt_workspace_finish (self, change->before, change, error);

  claim_new_name (self, change->campaign, change->before);
  step = mt_history_append (self->database, change);
  mt_undo_write_change (self->database, change, step);
  mt_store_write_lasting (self->database, change);
  if (mt_database_is_well (self->database))
    self->own_step = step;
  return mt_workspace_finish (self, change->campaign, change, error);
}

gint64
mt_workspace_find_step (MtWorkspace *self, MtDirection direction)
{
  gint64 step = 0;

  if (self->campaign == NULL)
    return 0;
  mt_workspace_begin_reading (self);
  step = mt_undo_find_step (self->database, self->campaign->id, direction);
  return mt_database_end (self->database, NULL) ? step : 0;
}

GPtrArray *
mt_workspace_take_step (MtWorkspace *self, MtDirection direction, GError **error)
{
  g_autoptr (MtCampaign) campaign = lock_and_read_campaign (self);
  const gint64 step = mt_undo_find_step (self->database, campaign->id, direction);
  g_autoptr (GPtrArray) events = mt_history_read_step (self->database, step);
  g_autoptr (MtCampaign) moved = NULL;

  if (step == 0)
    mt_database_fail (self->database,
                      g_error_new_literal (MT_ERROR, MT_ERROR_NOT_APPLICABLE,
                                           direction == MT_UNDO ? _ ("There is nothing to undo.")
                                                                : _ ("There is nothing to redo.")));

  moved = apply_undo_step (self, campaign, step, direction);
  claim_new_name (self, moved, campaign);
  return mt_workspace_finish (self, moved, NULL, error) ? g_steal_pointer (&events) : NULL;
}

static gboolean
catch_up (MtWorkspace *self, GError **error)
{
  g_autoptr (MtCampaign) campaign = NULL;
  int id = 0;

  mt_database_begin_reading (self->database);
  /* The lock is held from here on, and handlers of "changed" wait for theirs as usual. */
  mt_database_set_patience (self->database, MT_PATIENCE_FULL);
  if (mt_workspace_read_data_version (self) == self->data_version)
    return mt_database_end (self->database, error);

  id = self->campaign != NULL && holds_open_campaign (self, self->database)
           ? self->campaign->id
           : mt_campaign_list_find_latest (self->database);
  campaign = mt_workspace_read_campaign (self, id);
  return mt_workspace_finish (self, campaign, NULL, error);
}

gboolean
mt_workspace_reopen (MtWorkspace *self, GError **error)
{
  MtDatabase *database = mt_open_database (mt_workspace_get_path (self), error);

  if (database == NULL)
    return FALSE;
  mt_workspace_take_database (self, database);
  return catch_up (self, error);
}

gboolean
mt_workspace_refresh (MtWorkspace *self, GError **error)
{
  mt_database_set_patience (self->database, MT_PATIENCE_BRIEF);
  mt_workspace_follow_file (self);
  /* An older Mettle may have closed the file by now. */
  mt_wal_convert (self->database);
  return catch_up (self, error);
}

GPtrArray *
mt_workspace_read_history (MtWorkspace *self, gint64 before, int limit, GError **error)
{
  g_autoptr (GPtrArray) entries = NULL;
  guint count = 0;

  do
    {
      GPtrArray *page = NULL;

      mt_workspace_begin_reading (self);
      page =
          mt_history_read (self->database, self->campaign->id, before, MIN (limit, HISTORY_PAGE));
      count = page->len;
      limit -= (int) count;
      if (count > 0)
        before = ((const MtHistoryEntry *) page->pdata[count - 1])->id;
      if (entries == NULL)
        entries = page;
      else
        g_ptr_array_extend_and_steal (entries, page);
      if (!mt_database_end (self->database, error))
        return NULL;
    }
  while (count == HISTORY_PAGE && limit > 0);
  return g_steal_pointer (&entries);
}

GBytes *
mt_workspace_read_portrait (MtWorkspace *self, const char *hash)
{
  GBytes *png = NULL;

  mt_workspace_begin_reading (self);
  png = mt_store_read_portrait (self->database, self->campaign->id, hash);
  mt_database_end (self->database, NULL);
  return png;
}
