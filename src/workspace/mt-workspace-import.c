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

/* Lists the traits that differ from a new character's. */
static char *
describe_sheet (const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);
  GString *text = g_string_new (NULL);

  MT_EACH (const MtTrait, trait, traits)
    if (mt_int_map_has (character->base, trait->id))
      g_string_append_printf (text, "%s%s\u00a0%d", text->len > 0 ? ", " : "", trait->label,
                              mt_trait_get_base (campaign, character, trait));
  return g_string_free (text, FALSE);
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
  if (!mt_importer_read (
          file->importer, &file->content,
          &(MtImportTarget){ change->before, all_imported, request->choices, &report->columns },
          &cause))
    mt_change_take_error (change, &cause);
  else if (mt_command_import (change, all_imported, file->name, request->cancellable))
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
