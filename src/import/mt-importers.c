#include "import/mt-importers.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "import/dnd5e/mt-beyond.h"
#include "import/dnd5e/mt-foundry.h"
#include "import/spreadsheet/mt-spreadsheet.h"

/* Tried in order. Nearly any text passes for a spreadsheet, so that row comes last. */
static const MtImporter importers[] = {
  {
      .name = N_ ("D&D Beyond character"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .suggest_game = mt_dnd5e_suggest_game,
      .check_game = mt_dnd5e_check_game,
      .json = { mt_beyond_recognise, NULL, mt_beyond_read },
  },
  {
      .name = N_ ("Foundry VTT actor"),
      .syntax = MT_IMPORT_SYNTAX_JSON,
      .max_megabytes = MT_IMPORT_MAX_JSON_MEGABYTES,
      .suggest_game = mt_dnd5e_suggest_game,
      .check_game = mt_dnd5e_check_game,
      .json = { mt_foundry_recognise, mt_foundry_check, mt_foundry_read },
  },
  {
      .name = N_ ("Spreadsheet"),
      .syntax = MT_IMPORT_SYNTAX_TEXT,
      .max_megabytes = MT_IMPORT_MAX_SPREADSHEET_MEGABYTES,
      .has_columns = TRUE,
      .suggest_game = mt_spreadsheet_suggest_game,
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
check_character (const MtImporter *importer, JsonNode *character, GError **error)
{
  if (importer == NULL || !importer->json.recognise (character))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This JSON is not from Mettle, Foundry VTT or D&D Beyond."));
  return importer->json.check == NULL || importer->json.check (character, error);
}

/* The first character decides the format, and the others must have the same. */
static const MtImporter *
find_for_json (const GPtrArray *characters, GError **error)
{
  const MtImporter *importer = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (importers) && importer == NULL; i++)
    if (importers[i].syntax == MT_IMPORT_SYNTAX_JSON
        && importers[i].json.recognise (characters->pdata[0]))
      importer = &importers[i];

  MT_EACH (JsonNode, character, characters)
    if (!check_character (importer, character, error))
      return NULL;
  return importer;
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
  return importer->check_game == NULL || importer->check_game (game, "", NULL);
}

gboolean
mt_importer_read (const MtImporter *importer, const MtImportContent *content,
                  const MtImportTarget *target, GError **error)
{
  const MtCampaign *campaign = target->campaign;

  if (importer->check_game != NULL && !importer->check_game (campaign->game, campaign->name, error))
    return FALSE;
  if (importer->syntax == MT_IMPORT_SYNTAX_TEXT)
    return importer->text.read (content, target, error);

  MT_EACH (JsonNode, character, content->characters)
    if (!importer->json.read (character, campaign->game, target->batch, error))
      return FALSE;
  return TRUE;
}
