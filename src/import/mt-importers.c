#include "import/mt-importers.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "import/darkness/mt-darkness.h"
#include "import/dnd5e/mt-beyond.h"
#include "import/dnd5e/mt-foundry.h"
#include "import/dnd5e/mt-stat-block.h"
#include "import/mt-foundry-document.h"
#include "import/spreadsheet/mt-spreadsheet.h"

/* Tried in order. Any of Foundry's documents passes for one of dnd5e, and nearly any text for a
 * spreadsheet, so those rows come last. */
static const MtImporter importers[] = {
  {
      .name = N_ ("D&D Beyond character"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "destiny",
      .fits = mt_dnd5e_fits,
      .json = { mt_beyond_recognise, NULL, mt_beyond_read },
  },
  {
      .name = N_ ("Stat blocks"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "destiny",
      .fits = mt_dnd5e_fits,
      .json = { mt_stat_block_recognise, NULL, mt_stat_block_read },
  },
  {
      .name = N_ ("Progeny character"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "v5",
      .fits = mt_darkness_fits_vampire,
      .json = { mt_progeny_recognise, NULL, mt_progeny_read },
  },
  {
      .name = N_ ("Foundry VTT actor"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "classic-wod",
      .fits = mt_darkness_fits_classic,
      .json = { mt_foundry_classic_recognise, NULL, mt_foundry_classic_read },
  },
  {
      .name = N_ ("Foundry VTT actor"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "v5",
      .fits = mt_darkness_fits_vampire,
      .json = { mt_foundry_vampire_recognise, NULL, mt_foundry_vampire_read },
  },
  {
      .name = N_ ("Foundry VTT actor"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .game = "destiny",
      .fits = mt_dnd5e_fits,
      .json = { mt_foundry_recognise, mt_foundry_check, mt_foundry_read },
  },
  {
      .name = N_ ("Spreadsheet"),
      .syntax = MT_IMPORT_SYNTAX_TEXT,
      .max_megabytes = MT_IMPORT_MAX_SPREADSHEET_MEGABYTES,
      .has_columns = TRUE,
      .text = { mt_spreadsheet_recognise, mt_spreadsheet_read },
  },
};

int
mt_importers_get_max_megabytes (MtImportSyntax syntax)
{
  int most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (importers); i++)
    if (importers[i].syntax == syntax)
      most = MAX (most, importers[i].max_megabytes);
  return most;
}

static const MtImporter *
find_for_text (const char *text, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (importers); i++)
    if (importers[i].syntax == MT_IMPORT_SYNTAX_TEXT && importers[i].text.recognise (text))
      return &importers[i];

  g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
               _ ("This is a web page or XML. Mettle reads spreadsheets and JSON."));
  return NULL;
}

static gboolean
is_readable (const MtImporter *importer, JsonNode *character, GError **error)
{
  return importer->json.recognise (character)
         && (importer->json.check == NULL || importer->json.check (character, error));
}

/* A world of Foundry's also holds groups and the like, which are passed over. Any other list must
 * be of one format. */
static gboolean
reads_list (const MtImporter *importer, const GPtrArray *characters, GError **refusal)
{
  gboolean reads_any = FALSE;

  MT_EACH (JsonNode, character, characters)
    {
      if (!importer->json.recognise (character) && !mt_foundry_recognise (character))
        return FALSE;
      reads_any |= is_readable (importer, character, *refusal == NULL ? refusal : NULL);
    }
  return reads_any;
}

static const MtImporter *
find_for_json (const GPtrArray *characters, GError **error)
{
  g_autoptr (GError) refusal = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (importers); i++)
    if (importers[i].syntax == MT_IMPORT_SYNTAX_JSON
        && reads_list (&importers[i], characters, &refusal))
      return &importers[i];

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    g_set_error (
        error, MT_ERROR, MT_ERROR_INPUT,
        _ ("This JSON is not from Mettle, Foundry VTT, D&D Beyond or Progeny, and is no list of stat blocks."));
  return NULL;
}

const MtImporter *
mt_importers_find (const MtImportContent *content, GError **error)
{
  return content->text != NULL ? find_for_text (content->text, error)
                               : find_for_json (content->characters, error);
}

gboolean
mt_importer_fits (const MtImporter *importer, const MtGame *game)
{
  return importer->fits == NULL || importer->fits (game);
}

const MtGame *
mt_importer_suggest_game (const MtImporter *importer, const MtImportContent *content,
                          MtGameCatalog *games)
{
  return importer->game != NULL ? mt_game_catalog_get (games, importer->game, NULL)
                                : mt_spreadsheet_suggest_game (content, games);
}

gboolean
mt_importer_read (const MtImporter *importer, const MtImportContent *content,
                  const MtImportTarget *target, GError **error)
{
  const guint earlier = target->batch->characters->len;
  g_autoptr (GError) first_cause = NULL;

  if (importer->syntax == MT_IMPORT_SYNTAX_TEXT)
    return importer->text.read (content, target, error);

  for (guint i = 0; i < content->characters->len; i++)
    {
      JsonNode *character = content->characters->pdata[i];
      g_autofree char *name = mt_import_quote (mt_node_get_text (character, "name"));
      g_autoptr (GError) cause = NULL;

      if (!is_readable (importer, character, NULL))
        mt_imported_characters_warn (
            target->batch, _ ("“%s” is no character of this game, and is skipped."), name);
      else if (!importer->json.read (character, target->campaign->game, target->batch, &cause))
        mt_imported_characters_warn (target->batch, _ ("Character %u is skipped: %s"), i + 1,
                                     cause->message);
      if (first_cause == NULL)
        first_cause = g_steal_pointer (&cause);
    }
  if (target->batch->characters->len > earlier)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&first_cause));
  return FALSE;
}
