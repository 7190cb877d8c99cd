#include "workspace/mt-workspace-import.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "import/mt-import-command.h"
#include "store/rows/mt-campaign-list.h"
#include "store/rows/mt-campaign-rows.h"
#include "store/rows/mt-history.h"
#include "workspace/mt-workspace-private.h"

typedef struct
{
  const MtImportRequest *request;
  MtWorkspace *workspace;
  int first_row; /* SQLite's count of changed rows when storing began */
  gint64 rows;   /* about how many will be written, or 0 if that is not known */
  gboolean has_stopped;
} Watch;

MtImportReport *
mt_import_report_new (void)
{
  MtImportReport *report = g_new0 (MtImportReport, 1);

  report->imported = g_ptr_array_new_with_free_func (g_free);
  report->updated = g_ptr_array_new_with_free_func (g_free);
  report->warnings = g_ptr_array_new_with_free_func (g_free);
  report->sheets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  report->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  report->left_behind = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
mt_import_report_free (MtImportReport *report)
{
  g_free (report->new_campaign);
  g_ptr_array_unref (report->imported);
  g_ptr_array_unref (report->updated);
  g_ptr_array_unref (report->warnings);
  g_hash_table_unref (report->sheets);
  g_hash_table_unref (report->places);
  g_ptr_array_unref (report->left_behind);
  g_clear_pointer (&report->columns, mt_columns_free);
  g_free (report);
}

/* SQLite's progress handler. On cancellation it interrupts only once, so that the rollback can run,
 * and never after the commit has succeeded. */
static int
report_progress_or_cancel (void *data)
{
  Watch *watch = data;
  sqlite3 *handle = mt_database_get_handle (watch->workspace->database);
  const gint64 written = sqlite3_total_changes (handle) - watch->first_row;

  if (watch->request->progress != NULL && watch->rows > 0)
    g_atomic_int_set (watch->request->progress,
                      (int) MIN (written * MT_IMPORT_DONE / watch->rows, MT_IMPORT_DONE));
  if (watch->has_stopped || sqlite3_get_autocommit (handle))
    return FALSE;
  watch->has_stopped = g_cancellable_is_cancelled (watch->request->cancellable);
  return watch->has_stopped;
}

static void
take_texts (GPtrArray *list, GPtrArray *texts)
{
  MT_EACH (const char, text, texts)
    g_ptr_array_add (list, g_strdup (text));
}

static gboolean
import_archive (MtWorkspace *self, const MtImportFile *file, const MtImportRequest *request,
                MtImportReport *report, GError **error)
{
  g_autoptr (MtArchiveOutcome) outcome =
      request->is_preview ? mt_workspace_preview_archive (self, file->archive, error)
                          : mt_workspace_import_archive (self, file->archive, file->name, error);

  if (outcome == NULL)
    return FALSE;
  report->new_campaign = g_strdup (outcome->campaign);
  take_texts (report->imported, outcome->imported);
  take_texts (report->updated, outcome->updated);
  take_texts (report->warnings, outcome->warnings);
  return TRUE;
}

/* Lists the traits that differ from a new character's, and the saved rolls. */
static char *
describe_sheet (const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  GString *text = g_string_new (NULL);

  MT_EACH (const MtTrait, trait, traits)
    if (mt_int_map_has (character->base, trait->id))
      g_string_append_printf (text, "%s%s\u00a0%d", text->len > 0 ? ", " : "", trait->label,
                              mt_trait_get_base (campaign, character, trait));
  for (guint i = 0; i < character->saved_rolls->len; i++)
    mt_text_append_item (text, i == 0 ? "\n" : " · ",
                         ((const MtItem *) mt_items_get (character->saved_rolls, i))->name);
  return g_string_free (text, FALSE);
}

static void
report_sources (MtImportReport *report, const MtCampaign *campaign,
                const MtImportedCharacters *all_imported)
{
  take_texts (report->left_behind, all_imported->left_behind);
  for (guint i = 0; i < all_imported->characters->len; i++)
    {
      const MtImportedCharacter *imported = all_imported->characters->pdata[i];
      const MtCharacter *character = mt_campaign_get_character (campaign, imported->character);
      g_autoptr (GString) names = g_string_new (NULL);

      if (character == NULL)
        continue;
      g_hash_table_insert (report->places, g_strdup (character->name), GUINT_TO_POINTER (i + 1));
      MT_EACH (const char, name, imported->left_behind)
        mt_text_append_item (names, " · ", name);
      if (names->len > 0 && report->left_behind->len < MT_IMPORT_MAX_WARNINGS)
        g_ptr_array_add (report->left_behind,
                         g_strconcat (character->name, ": ", names->str, NULL));
    }
}

/* Returns about how many rows storing the change will write. */
static gint64
report_change (MtImportReport *report, const MtChange *change,
               const MtImportedCharacters *all_imported)
{
  gint64 rows = change->events->len;

  MT_EACH (const MtEvent, event, change->events)
    {
      const MtCharacter *character = mt_campaign_get_character (change->campaign, event->character);
      GPtrArray *names = event->kind == MT_EVENT_IMPORTED ? report->imported : report->updated;

      if (character == NULL)
        continue;
      g_ptr_array_add (names, g_strdup (character->name));
      if (names->len <= MT_IMPORT_SAMPLES)
        g_hash_table_insert (report->sheets, g_strdup (character->name),
                             describe_sheet (change->campaign, character));
      rows++;
      if (event->kind == MT_EVENT_IMPORTED)
        rows +=
            character->base->len + character->points->len + g_hash_table_size (character->details);
    }

  report_sources (report, change->campaign, all_imported);
  take_texts (report->warnings, all_imported->warnings);
  report->untold = all_imported->untold;
  if (all_imported->untold > 0)
    g_ptr_array_add (report->warnings, g_strdup_printf (ngettext ("There is %u more warning.",
                                                                  "There are %u more warnings.",
                                                                  all_imported->untold),
                                                        all_imported->untold));
  return rows;
}

/* A change to a campaign that is only made if the change is committed. */
static MtChange *
begin_new_campaign (MtWorkspace *self, const MtImportRequest *request, MtImportReport *report,
                    GError **error)
{
  MtGame *game = mt_game_catalog_get (self->games, request->new_game, error);
  g_autofree char *name = game != NULL ? mt_text_clean_name (request->new_name, error) : NULL;
  g_autoptr (MtCampaign) campaign = NULL;
  g_autoptr (MtChange) creation = NULL;

  if (name == NULL)
    return NULL;

  campaign = mt_campaign_new (0, name, game);
  if (!request->is_preview)
    {
      mt_workspace_begin_writing (self);
      g_free (campaign->name);
      campaign->name = mt_campaign_list_free_name (self->database, name);
      campaign->id = mt_campaign_list_add (self->database, campaign->name, game->id);
      creation = mt_change_new (campaign, NULL);
      mt_change_record (creation, MT_EVENT_CAMPAIGN_CREATED, NULL,
                        MT_TEXT ("name", campaign->name));
      mt_campaign_set_game (creation->campaign, game);
      mt_history_append (self->database, creation);
      mt_store_write_change (self->database, creation);
    }
  report->new_campaign = g_strdup (campaign->name);
  return mt_change_new (creation != NULL ? creation->campaign : campaign, self->rand);
}

static MtChange *
begin_import_change (MtWorkspace *self, const MtImportRequest *request, MtImportReport *report,
                     GError **error)
{
  if (request->new_game != NULL)
    return begin_new_campaign (self, request, report, error);
  if (self->campaign != NULL)
    return request->is_preview ? mt_change_new (self->campaign, NULL) : mt_workspace_begin (self);

  g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
               _ ("There is no campaign yet. Make one with “new-campaign”."));
  return NULL;
}

typedef struct
{
  MtGameCatalog *games;
  const MtCampaign *campaign;
  const MtImportRequest *request;
  MtImportedCharacters *all_imported;
  MtImportReport *report;
} Reading;

static gboolean
read_file (const Reading *reading, const MtImportFile *file, MtImportedCharacters *batch,
           GError **error)
{
  const MtCampaign *campaign = reading->campaign;
  const gboolean takes_choices = reading->report->columns == NULL;
  g_autoptr (MtColumns) columns = NULL;
  const guint first = batch->characters->len;
  gboolean is_read = FALSE;

  if (!mt_import_file_fits (file, campaign->game))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This character needs a campaign of %s, but “%s” plays %s."),
                    mt_import_file_suggest_game (file, reading->games)->label, campaign->name,
                    campaign->game->label);
  is_read = mt_importer_read (
      file->importer, &file->content,
      &(MtImportTarget){ campaign, batch, takes_choices ? reading->request->choices : NULL,
                         takes_choices ? &reading->report->columns : &columns },
      error);
  for (guint i = first; i < batch->characters->len; i++)
    ((MtImportedCharacter *) batch->characters->pdata[i])->file_name = file->name;
  return is_read;
}

/* Among several files, each warning names its file, and one that cannot be read is a warning. */
static void
read_one_of_several (const Reading *reading, const MtImportFile *file)
{
  MtImportedCharacters *all_imported = reading->all_imported;
  const guint characters = all_imported->characters->len;
  const guint warnings = all_imported->warnings->len;
  g_autoptr (GError) cause = NULL;

  if (!read_file (reading, file, all_imported, &cause))
    {
      g_ptr_array_set_size (all_imported->characters, (int) characters);
      mt_imported_characters_warn (all_imported, "%s", cause->message);
    }
  for (guint i = warnings; i < all_imported->warnings->len; i++)
    {
      g_autofree char *warning = all_imported->warnings->pdata[i];

      all_imported->warnings->pdata[i] = g_strconcat (file->name, ": ", warning, NULL);
    }
}

static gboolean
read_files (const Reading *reading, const MtImportFile *first, GError **error)
{
  const MtImportRequest *request = reading->request;
  const GPtrArray *characters = reading->all_imported->characters;

  if (request->more_files != NULL && request->more_files->len > 0)
    {
      read_one_of_several (reading, first);
      MT_EACH (const MtImportFile, file, request->more_files)
        read_one_of_several (reading, file);
      if (characters->len == 0)
        return mt_fail (error, MT_ERROR_INPUT, "%s",
                        (const char *) reading->all_imported->warnings
                            ->pdata[reading->all_imported->warnings->len - 1]);
    }
  else if (!read_file (reading, first, reading->all_imported, error))
    return FALSE;

  for (guint i = 0; request->left_out != NULL && i < characters->len; i++)
    ((MtImportedCharacter *) characters->pdata[i])->is_left_out =
        g_hash_table_contains (request->left_out, GUINT_TO_POINTER (i + 1));
  return TRUE;
}

static gboolean
import_imported_characters (MtWorkspace *self, const MtImportFile *file, Watch *watch,
                            MtImportReport *report, GError **error)
{
  const MtImportRequest *request = watch->request;
  g_autoptr (MtChange) change = begin_import_change (self, request, report, error);
  g_autoptr (MtImportedCharacters) all_imported = mt_imported_characters_new ();
  GError *cause = NULL;

  if (change == NULL)
    return FALSE;

  watch->first_row = sqlite3_total_changes (mt_database_get_handle (self->database));
  if (!read_files (&(Reading){ self->games, change->before, request, all_imported, report }, file,
                   &cause))
    mt_change_take_error (change, &cause);
  else if (mt_command_import (change, all_imported, request->cancellable))
    watch->rows = report_change (report, change, all_imported);

  if (!request->is_preview)
    return mt_workspace_commit (self, change, error);
  if (change->error != NULL)
    g_propagate_error (error, g_error_copy (change->error));
  return change->error == NULL;
}

gboolean
mt_workspace_import (MtWorkspace *self, const MtImportFile *file, const MtImportRequest *request,
                     MtImportReport *report, GError **error)
{
  Watch watch = { request, self };
  gboolean succeeded = FALSE;

  mt_workspace_set_progress_handler (self, report_progress_or_cancel, &watch);
  succeeded = file->archive != NULL
                  ? import_archive (self, file, request, report, error)
                  : import_imported_characters (self, file, &watch, report, error);
  mt_workspace_set_progress_handler (self, NULL, NULL);
  return succeeded;
}
