#include "workspace/mt-workspace-archive.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/mt-campaign-validation.h"
#include "import/mt-character-merge.h"
#include "store/archive/mt-archive-reader.h"
#include "store/archive/mt-archive-tree.h"
#include "store/archive/mt-archive-writer.h"
#include "store/rows/mt-campaign-rows.h"
#include "workspace/mt-workspace-private.h"

typedef enum
{
  KIND_CAMPAIGN,
  KIND_CHARACTER,
} Kind;

static const char *const kinds[] = { "campaign", "character", NULL };

struct _MtArchive
{
  Kind kind;
  MtDatabase *database;
  MtCampaign *campaign; /* as it lies there */
};

gboolean
mt_archive_recognise (MtJson *json)
{
  MtJsonObject *root = mt_json_get_root (json);

  return mt_json_is_text (root, "format")
         && g_str_equal (mt_json_require_text (root, "format"), MT_ARCHIVE_FORMAT);
}

static GBytes *
read_portrait (MtArchive *archive, const MtCharacter *character)
{
  GBytes *png = NULL;

  if (character->portrait != NULL)
    png = mt_store_read_portrait (archive->database, MT_ARCHIVED_CAMPAIGN, character->portrait);
  mt_database_end (archive->database, NULL);
  return png;
}

static gboolean
check_portrait (MtArchive *archive, const MtCharacter *character, GError **error)
{
  g_autoptr (GBytes) png = read_portrait (archive, character);
  g_autofree char *hash =
      png != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, png) : NULL;

  if (g_strcmp0 (hash, character->portrait) != 0)
    return mt_fail (error, MT_ERROR_INPUT, _ ("The portrait of “%s” is missing or damaged."),
                    character->name);
  return mt_portrait_is_valid (png)
         || mt_fail (error, MT_ERROR_INPUT,
                     _ ("The portrait of “%s” must be a PNG of at most %d × %d pixels."),
                     character->name, MT_MAX_PORTRAIT_SIDE, MT_MAX_PORTRAIT_SIDE);
}

static gboolean
check_archive (MtArchive *archive, GError **error)
{
  g_autoptr (GHashTable) checked = g_hash_table_new (g_str_hash, g_str_equal);

  if (archive->kind == KIND_CHARACTER && archive->campaign->characters->len != 1)
    return mt_fail (error, MT_ERROR_INPUT, _ ("A character’s file must hold one character."));
  if (!mt_campaign_validate (archive->campaign, error))
    return FALSE;

  MT_EACH (const MtCharacter, character, archive->campaign->characters)
    if (character->portrait != NULL && g_hash_table_add (checked, character->portrait)
        && !check_portrait (archive, character, error))
      return FALSE;
  return TRUE;
}

MtArchive *
mt_archive_read (MtJson *json, GCancellable *cancellable, GError **error)
{
  static const char *const formats[] = { MT_ARCHIVE_FORMAT, NULL };
  g_autoptr (MtArchive) archive = g_new0 (MtArchive, 1);
  g_autoptr (MtGameCatalog) games = mt_game_catalog_new ();
  g_autoptr (GError) cause = NULL;

  mt_json_get_choice (mt_json_get_root (json), "format", formats);
  archive->kind = mt_json_get_choice (mt_json_get_root (json), "kind", kinds);
  archive->database = mt_archive_read_rows (json, cancellable, error);
  if (archive->database == NULL)
    return NULL;

  archive->campaign = mt_store_read_campaign (archive->database, games, MT_ARCHIVED_CAMPAIGN);
  if (mt_database_end (archive->database, &cause))
    return check_archive (archive, error) ? g_steal_pointer (&archive) : NULL;

  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The campaign’s rules cannot be read. %s"),
               cause->message);
  return NULL;
}

void
mt_archive_free (MtArchive *archive)
{
  g_clear_pointer (&archive->campaign, mt_campaign_unref);
  g_clear_pointer (&archive->database, mt_database_close);
  g_free (archive);
}

static MtArchiveOutcome *
outcome_new (const MtArchive *archive)
{
  MtArchiveOutcome *outcome = g_new0 (MtArchiveOutcome, 1);

  outcome->game = g_strdup (archive->campaign->game->label);
  outcome->imported = g_ptr_array_new_with_free_func (g_free);
  outcome->updated = g_ptr_array_new_with_free_func (g_free);
  outcome->warnings = g_ptr_array_new_with_free_func (g_free);
  return outcome;
}

void
mt_archive_outcome_free (MtArchiveOutcome *outcome)
{
  g_free (outcome->campaign);
  g_free (outcome->game);
  g_ptr_array_unref (outcome->imported);
  g_ptr_array_unref (outcome->updated);
  g_ptr_array_unref (outcome->warnings);
  g_free (outcome);
}

static gboolean
joins_open_campaign (const MtWorkspace *self, const MtArchive *archive)
{
  return archive->kind == KIND_CHARACTER && self->campaign != NULL;
}

static MtArchiveOutcome *
admit_character (MtArchive *archive, MtChange *change, const char *file_name)
{
  const MtCharacter *character = archive->campaign->characters->pdata[0];
  g_autoptr (GBytes) portrait = read_portrait (archive, character);
  const MtCharacterMerge merge = { archive->campaign, character, portrait, file_name };
  MtArchiveOutcome *outcome = outcome_new (archive);
  const int id = mt_command_merge_character (change, &merge, outcome->warnings);

  if (id != MT_NOBODY)
    g_ptr_array_add (mt_campaign_get_character (change->before, id) != NULL ? outcome->updated
                                                                            : outcome->imported,
                     g_strdup (mt_campaign_get_character (change->campaign, id)->name));
  return outcome;
}

static MtArchiveOutcome *
plan_campaign (MtWorkspace *self, const MtArchive *archive)
{
  MtArchiveOutcome *outcome = outcome_new (archive);

  outcome->campaign = mt_campaign_list_free_name (self->database, archive->campaign->name);
  MT_EACH (const MtCharacter, character, archive->campaign->characters)
    g_ptr_array_add (outcome->imported, g_strdup (character->name));
  return outcome;
}

MtArchiveOutcome *
mt_workspace_preview_archive (MtWorkspace *self, MtArchive *archive, GError **error)
{
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  g_autoptr (MtChange) trial = NULL;

  if (!joins_open_campaign (self, archive))
    {
      mt_workspace_begin_reading (self);
      outcome = plan_campaign (self, archive);
      return mt_database_end (self->database, error) ? g_steal_pointer (&outcome) : NULL;
    }

  trial = mt_change_new (self->campaign, NULL);
  outcome = admit_character (archive, trial, "");
  if (trial->error == NULL)
    return g_steal_pointer (&outcome);
  g_propagate_error (error, g_steal_pointer (&trial->error));
  return NULL;
}

MtArchiveOutcome *
mt_workspace_import_archive (MtWorkspace *self, MtArchive *archive, const char *file_name,
                             GError **error)
{
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  g_autoptr (MtCampaign) campaign = NULL;
  int id = 0;

  if (joins_open_campaign (self, archive))
    {
      g_autoptr (MtChange) change = mt_workspace_begin (self);

      outcome = admit_character (archive, change, file_name);
      return mt_workspace_commit (self, change, error) ? g_steal_pointer (&outcome) : NULL;
    }

  mt_workspace_begin_writing (self);
  outcome = plan_campaign (self, archive);
  id = mt_archive_copy (archive->database, MT_ARCHIVED_CAMPAIGN, self->database, outcome->campaign);
  mt_campaign_list_mark_opened (self->database, id);
  campaign = mt_workspace_read_campaign (self, id);
  return mt_workspace_finish (self, campaign, NULL, error) ? g_steal_pointer (&outcome) : NULL;
}

GBytes *
mt_workspace_write_archive (MtWorkspace *self, int character, GError **error)
{
  g_autoptr (GBytes) json = NULL;
  g_autoptr (MtCampaign) stored = NULL;
  g_autoptr (MtDatabase) copy = NULL;

  mt_workspace_follow_file (self);
  copy = mt_database_copy_to_memory (self->database, NULL, error);
  if (copy == NULL)
    return NULL;

  /* Another process may have deleted what is to be written. */
  mt_workspace_require_campaign (self, copy);
  stored = mt_store_read_campaign (copy, self->games, self->campaign->id);
  json = mt_archive_write_rows (copy, self->campaign->id, character);
  if (!mt_database_end (copy, error))
    return NULL;

  if (character != MT_NOBODY && mt_campaign_get_character (stored, character) == NULL)
    g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                 _ ("That character is no longer in the campaign."));
  else if (g_bytes_get_size (json) > (gsize) MT_ARCHIVE_MAX_MEGABYTES * 1000 * 1000
           || !mt_json_check_shape (g_bytes_get_data (json, NULL), g_bytes_get_size (json), NULL))
    g_set_error (
        error, MT_ERROR, MT_ERROR_INPUT,
        _ ("“%s” is too large for an archive, which holds %d MB and %d values. A backup has no such limit."),
        stored->name, MT_ARCHIVE_MAX_MEGABYTES, MT_JSON_MAX_VALUES);
  else
    return g_steal_pointer (&json);
  return NULL;
}
