/* The part of MtWorkspace that creates, opens and deletes campaigns. */

#include "workspace/mt-workspace-private.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "import/mt-example.h"
#include "store/rows/mt-campaign-rows.h"

GPtrArray *
mt_workspace_list_campaigns (MtWorkspace *self, GError **error)
{
  g_autoptr (GPtrArray) entries = NULL;

  mt_workspace_begin_reading (self);
  entries = mt_campaign_list_read (self->database);
  return mt_database_end (self->database, error) ? g_steal_pointer (&entries) : NULL;
}

static gboolean
create (MtWorkspace *self, const char *name, const char *game_id, gboolean translates,
        GError **error)
{
  MtGame *game = mt_game_catalog_get (self->games, game_id, error);
  g_autofree char *example =
      game != NULL && name == NULL ? mt_example_get_name (game, translates) : NULL;
  g_autofree char *wanted = NULL;
  g_autofree char *given = NULL;
  g_autoptr (MtCampaign) empty = NULL;
  g_autoptr (MtChange) change = NULL;

  if (game == NULL)
    return FALSE;
  if (name == NULL && example == NULL)
    return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” has no example campaign."), game->label);
  wanted = mt_text_clean_name (name != NULL ? name : example, error);
  if (wanted == NULL)
    return FALSE;

  mt_workspace_begin_writing (self);
  given = example != NULL ? mt_campaign_list_free_name (self->database, wanted) : g_strdup (wanted);
  empty = mt_campaign_new (mt_campaign_list_add (self->database, given, game->id), given, game);
  change = mt_change_new (empty, self->rand);
  mt_campaign_set_game (change->campaign, game);
  mt_change_record (change, MT_EVENT_CAMPAIGN_CREATED, NULL, MT_TEXT ("name", given));
  if (example != NULL && !mt_command_load_example (change, self->games, translates))
    mt_database_fail (self->database, g_error_copy (change->error));

  mt_history_append (self->database, change);
  mt_store_write_change (self->database, change);
  mt_store_write_lasting (self->database, change);
  return mt_workspace_finish (self, change->campaign, NULL, error);
}

gboolean
mt_workspace_create_campaign (MtWorkspace *self, const char *name, const char *game_id,
                              GError **error)
{
  return create (self, name, game_id, TRUE, error);
}

gboolean
mt_workspace_create_english_example (MtWorkspace *self, const char *game_id, GError **error)
{
  return create (self, NULL, game_id, FALSE, error);
}

static gboolean
finish_with (MtWorkspace *self, int id, GError **error)
{
  g_autoptr (MtCampaign) campaign = mt_workspace_read_campaign (self, id);

  return mt_workspace_finish (self, campaign, NULL, error);
}

gboolean
mt_workspace_load_campaign (MtWorkspace *self, const char *name, GError **error)
{
  int id = 0;

  mt_workspace_begin_reading (self);
  id = name != NULL ? mt_campaign_list_find (self->database, name)
                    : mt_campaign_list_find_latest (self->database);
  if (id == 0 && name != NULL)
    mt_database_fail (self->database, g_error_new (MT_ERROR, MT_ERROR_INPUT,
                                                   _ ("There is no campaign called “%s”."), name));
  return finish_with (self, id, error);
}

gboolean
mt_workspace_open_campaign (MtWorkspace *self, int id, GError **error)
{
  mt_workspace_begin_writing (self);
  mt_campaign_list_restore (self->database, id);
  mt_campaign_list_mark_opened (self->database, id);
  return finish_with (self, id, error);
}

gboolean
mt_workspace_delete_campaign (MtWorkspace *self, GError **error)
{
  mt_workspace_begin_writing (self);
  mt_workspace_require_campaign (self, self->database);
  mt_campaign_list_delete (self->database, self->campaign->id);
  return finish_with (self, mt_campaign_list_find_latest (self->database), error);
}

gboolean
mt_workspace_erase_campaign (MtWorkspace *self, int id, GError **error)
{
  mt_workspace_begin_writing (self);
  mt_campaign_list_erase (self->database, id);
  return finish_with (self, self->campaign != NULL ? self->campaign->id : 0, error);
}

char *
mt_workspace_recall (MtWorkspace *self, int campaign, const char *key)
{
  char *value = NULL;

  mt_workspace_begin_reading (self);
  value = mt_campaign_list_recall (self->database, campaign, key);
  mt_database_end (self->database, NULL);
  return value;
}

void
mt_workspace_remember (MtWorkspace *self, int campaign, const char *key, const char *value)
{
  mt_database_set_patience (self->database, MT_PATIENCE_BRIEF);
  mt_workspace_follow_file (self);
  mt_database_begin_writing (self->database);
  mt_campaign_list_remember (self->database, campaign, key, value);
  mt_database_end (self->database, NULL);
  mt_database_set_patience (self->database, MT_PATIENCE_FULL);
}
