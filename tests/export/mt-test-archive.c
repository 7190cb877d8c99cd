#include "mt-test-archive.h"

#include "commands/sheet/mt-sheet-commands.h"
#include "history/mt-event-text.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-portrait.h"

MtWorkspace *
mt_test_open_example (const char *game)
{
  MtWorkspace *workspace = mt_test_open_workspace ();

  mt_workspace_set_seed (workspace, 1);
  mt_test_create_example (workspace, game);
  return workspace;
}

void
mt_test_play (MtWorkspace *workspace, GRand *rand, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autoptr (MtChange) change = mt_workspace_begin (workspace);
      g_autoptr (GError) error = NULL;

      mt_test_pick_command (rand)->run (change, rand);
      if (!mt_workspace_commit (workspace, change, &error))
        g_assert_cmpint (error->code, !=, MT_ERROR_STORAGE);
    }
}

void
mt_test_give_portrait (MtWorkspace *workspace, const char *name, int side)
{
  g_autoptr (GBytes) png = mt_test_paint_portrait (side, g_str_hash (name));
  MtChange *change = mt_workspace_begin (workspace);

  mt_command_set_portrait (change, mt_test_find (workspace, name)->id, png);
  mt_test_commit (workspace, change);
}

char *
mt_test_export (MtWorkspace *workspace, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) json = mt_workspace_write_archive (
      workspace, name != NULL ? mt_test_find (workspace, name)->id : MT_NOBODY, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));
}

MtArchive *
mt_test_read_archive (const char *text, GError **error)
{
  g_autoptr (MtJson) json = mt_json_parse_lazily (text, strlen (text), error);

  return json != NULL ? mt_archive_read (json, NULL, error) : NULL;
}

MtArchiveOutcome *
mt_test_try_import (MtWorkspace *workspace, const char *text, GError **error)
{
  g_autoptr (MtArchive) archive = mt_test_read_archive (text, error);

  return archive != NULL ? mt_workspace_import_archive (workspace, archive, "file.json", error)
                         : NULL;
}

MtArchiveOutcome *
mt_test_import (MtWorkspace *workspace, const char *text)
{
  g_autoptr (GError) error = NULL;
  MtArchiveOutcome *outcome = mt_test_try_import (workspace, text, &error);

  g_assert_no_error (error);
  return outcome;
}

/* The state without the campaign's id, then the history and the portraits. */
static char *
dump_everything (MtWorkspace *workspace)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autofree char *state = mt_test_dump (workspace);
  g_autoptr (GPtrArray) history = mt_workspace_read_history (workspace, G_MAXINT64, G_MAXINT, NULL);
  GString *dump = g_string_new (strchr (state + strlen ("campaign "), ' '));
  gint64 step = 0;

  g_string_append_printf (dump, "last id %d\n", campaign->last_id);
  MT_EACH (const MtHistoryEntry, entry, history)
    {
      g_autofree char *text = mt_event_describe (entry->event, campaign->game);

      g_string_append_printf (dump, "%d %" G_GINT64_FORMAT " %d %d %s\n", entry->step != step,
                              entry->time, entry->undone, entry->event->character, text);
      step = entry->step;
    }
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (character->portrait != NULL)
      {
        g_autoptr (GBytes) png = mt_workspace_read_portrait (workspace, character->portrait);

        g_string_append_printf (dump, "portrait %u\n", g_bytes_hash (png));
      }
  return g_string_free (dump, FALSE);
}

void
mt_test_assert_comes_back (MtWorkspace *workspace)
{
  g_autofree char *before = dump_everything (workspace);
  g_autofree char *archive = mt_test_export (workspace, NULL);
  g_autofree char *after = NULL;
  g_autofree char *again = NULL;

  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  mt_archive_outcome_free (mt_test_import (workspace, archive));
  after = dump_everything (workspace);
  again = mt_test_export (workspace, NULL);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (again, ==, archive);
}

char *
mt_test_replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *result = g_string_new (text);
  int start = 0;
  int end = 0;

  if (!g_regex_match (regex, text, 0, &match))
    g_error ("Nothing matches %s", pattern);
  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_insert (g_string_erase (result, start, end - start), start, replacement);
  return g_string_free (result, FALSE);
}

#define PICK(rand, array) (array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))]

static const char *
pick_line (GStrv lines, GRand *rand)
{
  return lines[g_rand_int_range (rand, 0, (int) g_strv_length (lines))];
}

/* Most values are changed for one of their own type, so as to get past the first checks. */
static char *
mutate_line (GStrv lines, const char *line, GRand *rand)
{
  static const char *const numbers[] = { "0",    "1",        "2",          "-1",         "7",
                                         "99",   "999",      "9999",       "-9999",      "1000000",
                                         "null", "-1000000", "1000000000", "-2147483648" };
  static const char *const texts[] = {
    "\"\"",      "\"%s%n\"",    "\"<b>&\"",   "\"willpower\"", "\"resolve\"",    "\"turn\"",
    "\"force\"", "\"symbols\"", "\"reroll\"", "\"set\"",       "\"\\u202e\\n\"", "\"1/0\"",
    "[]",        "{}",
  };
  const gboolean takes_number = g_rand_int_range (rand, 0, 3) > 0;
  g_auto (GStrv) pieces = g_regex_split_simple (
      takes_number ? "(?<=\": )(-?\\d+)" : "(?<=\": )(\"(?:[^\"\\\\]|\\\\.)*\")", line, 0, 0);
  const int values = (int) g_strv_length (pieces) / 2;
  const int place = values > 0 ? 1 + 2 * g_rand_int_range (rand, 0, values) : 0;

  if (g_rand_int_range (rand, 0, 8) == 0)
    return g_strdup (g_rand_boolean (rand) ? "" : pick_line (lines, rand));
  if (place > 0)
    {
      g_free (pieces[place]);
      pieces[place] = g_strdup (takes_number ? PICK (rand, numbers) : PICK (rand, texts));
    }
  return g_strjoinv ("", pieces);
}

char *
mt_test_mutate_archive (const char *text, GRand *rand)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int left = g_rand_int_range (rand, 1, 5); left > 0;)
    {
      const int place = g_rand_int_range (rand, 0, (int) g_strv_length (lines));
      char *line = NULL;

      /* A line counts for as much as it holds, and the history for little. */
      if (g_rand_int_range (rand, 0, 200)
          > (strstr (lines[place], "\"arguments\"") != NULL ? 4 : (int) strlen (lines[place])))
        continue;
      line = mutate_line (lines, lines[place], rand);
      g_free (lines[place]);
      lines[place] = line;
      left--;
    }
  return g_strjoinv ("\n", lines);
}
