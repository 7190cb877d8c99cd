/* The part of the table that makes, opens and deletes campaigns. */

#include "workspace/mt-workspace-private.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "import/mt-example.h"
#include "store/rows/mt-campaign-rows.h"

GPtrArray *
mt_table_list_campaigns (MtTable *self, GError **error)
{
  g_autoptr (GPtrArray) entries = NULL;

  mt_table_begin_reading (self);
  entries = mt_shelf_list (self->database);
  return mt_database_end (self->database, error) ? g_steal_pointer (&entries) : NULL;
}

static gboolean
create (MtTable *self, const char *name, const char *game_id, gboolean translates, GError **error)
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

  mt_table_begin_writing (self);
  given = example != NULL ? mt_shelf_free_name (self->database, wanted) : g_strdup (wanted);
  empty = mt_campaign_new (mt_shelf_add (self->database, given, game->id), given, game);
  change = mt_change_new (empty, self->rand);
  mt_campaign_set_game (change->campaign, game);
  mt_change_record (change, MT_EVENT_CAMPAIGN_CREATED, NULL, MT_TEXT ("name", given));
  if (example != NULL && !mt_command_load_example (change, translates))
    mt_database_fail (self->database, g_error_copy (change->error));

  mt_history_append (self->database, change);
  mt_store_write_change (self->database, change);
  mt_store_write_lasting (self->database, change);
  return mt_table_finish (self, change->campaign, NULL, error);
}

gboolean
mt_table_create_campaign (MtTable *self, const char *name, const char *game_id, GError **error)
{
  return create (self, name, game_id, TRUE, error);
}

gboolean
mt_table_create_english_example (MtTable *self, const char *game_id, GError **error)
{
  return create (self, NULL, game_id, FALSE, error);
}

static gboolean
finish_with (MtTable *self, int id, GError **error)
{
  g_autoptr (MtCampaign) campaign = mt_table_read_campaign (self, id);

  return mt_table_finish (self, campaign, NULL, error);
}

gboolean
mt_table_load_campaign (MtTable *self, const char *name, GError **error)
{
  int id = 0;

  mt_table_begin_reading (self);
  id = name != NULL ? mt_shelf_find (self->database, name) : mt_shelf_find_latest (self->database);
  if (id == 0 && name != NULL)
    mt_database_fail (self->database, g_error_new (MT_ERROR, MT_ERROR_INPUT,
                                                   _ ("There is no campaign called “%s”."), name));
  return finish_with (self, id, error);
}

gboolean
mt_table_open_campaign (MtTable *self, int id, GError **error)
{
  mt_table_begin_writing (self);
  mt_shelf_restore (self->database, id);
  mt_shelf_mark_opened (self->database, id);
  return finish_with (self, id, error);
}

gboolean
mt_table_delete_campaign (MtTable *self, GError **error)
{
  mt_table_begin_writing (self);
  mt_table_require_campaign (self, self->database);
  mt_shelf_delete (self->database, self->campaign->id);
  return finish_with (self, mt_shelf_find_latest (self->database), error);
}

gboolean
mt_table_erase_campaign (MtTable *self, int id, GError **error)
{
  mt_table_begin_writing (self);
  mt_shelf_erase (self->database, id);
  return finish_with (self, self->campaign != NULL ? self->campaign->id : 0, error);
}

char *
mt_table_recall (MtTable *self, int campaign, const char *key)
{
  char *value = NULL;

  mt_table_begin_reading (self);
  value = mt_shelf_recall (self->database, campaign, key);
  mt_database_end (self->database, NULL);
  return value;
}

void
mt_table_remember (MtTable *self, int campaign, const char *key, const char *value)
{
  mt_database_set_patience (self->database, MT_PATIENCE_BRIEF);
  mt_table_follow_file (self);
  mt_database_begin_writing (self->database);
  mt_shelf_remember (self->database, campaign, key, value);
  mt_database_end (self->database, NULL);
  mt_database_set_patience (self->database, MT_PATIENCE_FULL);
}
