#include "mt-test-import.h"

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"

GString *
mt_test_read_sample (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "import", "files", name, NULL);
  g_autofree char *content = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &content, &length, NULL));
  return g_string_new_len (content, (gssize) length);
}

char *
mt_test_edit_sample (const char *name, const char *const *edits)
{
  GString *text = mt_test_read_sample (name);

  for (; *edits != NULL; edits += 2)
    {
      g_autofree char *before = g_strdelimit (g_strdup (edits[0]), "'", '"');
      g_autofree char *after = g_strdelimit (g_strdup (edits[1]), "'", '"');

      if (g_string_replace (text, before, after, 1) != 1)
        g_error ("%s has no %s", name, before);
    }
  return g_string_free (text, FALSE);
}

MtImportReport *
mt_test_try_import (MtWorkspace *workspace, const char *content, gssize length,
                    const MtImportRequest *request, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (content, length < 0 ? strlen (content) : (gsize) length);
  g_autoptr (MtImportFile) file = mt_import_file_new ("sample", bytes, NULL, NULL, error);
  g_autoptr (MtImportReport) report = mt_import_report_new ();

  if (file == NULL
      || !mt_workspace_import (workspace, file, request != NULL ? request : &(MtImportRequest){ 0 },
                               report, error))
    return NULL;
  return g_steal_pointer (&report);
}

void
mt_test_import (MtWorkspace *workspace, const char *content, const char *warning)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MtImportReport) report = mt_test_try_import (workspace, content, -1, NULL, &error);

  g_assert_no_error (error);
  MT_EACH (const char, text, report->warnings)
    if (warning == NULL || !g_pattern_match_simple (warning, text))
      g_error ("The warning “%s” is not “%s”", text, warning != NULL ? warning : "");
  g_assert_cmpuint (report->warnings->len, ==, warning != NULL);
}

void
mt_test_refuse_import (MtWorkspace *workspace, const char *content, gssize length, const char *part)
{
  g_autofree char *before = mt_test_dump (workspace);
  GError *error = NULL;

  g_assert_null (mt_test_try_import (workspace, content, length, NULL, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, part);
  mt_test_assert_dump (workspace, before);
}

void
mt_test_assert_values (MtWorkspace *workspace, const char *name, const char *values)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  const MtCharacter *character = mt_test_find (workspace, name);
  const MtHealth health = mt_health_get (campaign, character);
  g_auto (GStrv) pairs = g_strsplit (values, " ", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_autofree char *id = g_strndup (*pair, strcspn (*pair, "="));
      g_autofree char *found = NULL;
      int value = mt_int_map_get (character->points, id, -1);

      if (g_str_equal (id, "left"))
        value = health.current;
      else if (g_str_equal (id, "temporary"))
        value = health.temporary;
      else if (g_str_equal (id, "npc"))
        value = character->npc;
      else if (mt_traits_find (campaign, character, id) != NULL)
        value = mt_traits_get_value (campaign, character, id);
      found = g_strdup_printf ("%s=%d", id, value);
      g_assert_cmpstr (found, ==, *pair);
    }
}

const char *
mt_test_get_detail (MtWorkspace *workspace, const char *name, const char *detail)
{
  return mt_texts_get (mt_test_find (workspace, name)->details, detail);
}

static void
run_case (gconstpointer data)
{
  const MtImportCase *each = data;
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");
  g_autofree char *text = mt_test_edit_sample (each->sample, each->edits);
  const GPtrArray *characters = NULL;

  mt_test_import (workspace, text, each->warning);
  characters = mt_workspace_get_campaign (workspace)->characters;
  g_assert_cmpuint (characters->len, ==, 1);
  mt_test_assert_values (workspace, ((const MtCharacter *) characters->pdata[0])->name,
                         each->values);
}

void
mt_test_add_import_cases (const char *suite, const MtImportCase *cases, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_strconcat (suite, "/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], run_case);
    }
}
