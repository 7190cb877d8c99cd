/* Files that are something else, too large, or mangled at random. */

#include "base/mt-each.h"
#include "mt-test-import.h"
#include "support/mt-test-fuzz.h"
#include "workspace/mt-workspace-import.h"

#define SEED 5
#define ROUNDS 600

static void
test_other_files_are_named (void)
{
  static const char *const files[][2] = {
    { "", "empty" },
    { "PK\3\4....", "damaged" },
    { "\xd0\xcf\x11\xe0", "CSV" },
    { "%PDF-1.7", "PDF" },
    { "\x89PNG\r\n", "picture" },
    { "<!DOCTYPE html>", "web page" },
    { "{\"a\": 1}", "not from" },
    { "[]", "not from" },
    { "[{\"stats\": [], \"baseHitPoints\": 1}, 5]", "not from" },
    { "{\"name\": ", "ends too early" },
    { "\xff\xfe\x00\xd8", "damaged" },
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    mt_test_refuse_import (workspace, files[i][0], files[i][0][0] == '\xff' ? 4 : -1, files[i][1]);
  mt_test_refuse_import (workspace, "Name\nAnn\0Bob and more", 21, "damaged");
}

static void
refuse_repeated (MtWorkspace *workspace, const char *start, const char *piece, int count,
                 const char *end, const char *part)
{
  g_autoptr (GString) text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  g_string_append (text, end);
  mt_test_refuse_import (workspace, text->str, -1, part);
}

static void
test_limits_are_told (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");
  g_autofree char *kilobyte = g_strnfill (1024, 'a');

  refuse_repeated (workspace, "Name\n", "a\n", MT_GRID_MAX_ROWS + 1, "", "1000000 rows");
  refuse_repeated (workspace, "Name\n", "a,", MT_GRID_MAX_COLUMNS + 1, "", "1000 columns");
  refuse_repeated (workspace, "{\"a\":", "[", MT_JSON_MAX_DEPTH, "", "64 deep");
  refuse_repeated (workspace, "{", "\"a\":1,", 200, "\"a\":1}", "repeats a key");
  refuse_repeated (workspace, "{\"a\":\"", kilobyte, MT_IMPORT_MAX_JSON_MEGABYTES * 1024, "\"}",
                   "16 MB");
}

/* The file is sparse, and takes no room. */
static void
test_a_huge_file_is_refused (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  GError *error = NULL;

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), (goffset) 1 << 33, NULL, NULL));
  g_assert_null (mt_import_file_read (file, NULL, NULL, &error));
  g_file_delete (file, NULL, NULL);
  mt_test_take_error (&error, MT_ERROR_INPUT, "64 MB");
}

static void
test_warnings_have_an_end (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GString) text = g_string_new ("Name,Str\nAnn\n");
  g_autoptr (MtImportReport) report = NULL;

  for (int i = 0; i < MT_IMPORT_MAX_WARNINGS + 7; i++)
    g_string_append (text, ",1\n");
  report = mt_test_try_import (workspace, text->str, -1, NULL, NULL);
  g_assert_cmpstr (report->warnings->pdata[MT_IMPORT_MAX_WARNINGS], ==,
                   "There are 7 more warnings.");
}

/* Puts another value after a colon, so that the JSON stays sound and the importer has to cope. */
static void
swap_value (GString *text, gsize at, GRand *rand)
{
  static const char *const values[] = {
    "null", "true",  "-1",     "0.5",       "1e308",      "-1e308",      "999999999999", "[]",
    "{}",   "[{}]",  "\"\"",   "\"@prof\"", "\"1/0\"",    "\"max\"",     "\"\\ud800\"",  "\"nan\"",
    "4",    "\"-\"", "\"d0\"", "\"class\"", "\"custom\"", "\"system.\"", "\"((\"",       "[null]",
  };
  const char *colon = strchr (text->str + at, ':');

  if (colon == NULL || strchr ("[{", colon[strspn (colon, ": ")]) != NULL)
    return;
  at = colon + 1 - text->str;
  g_string_erase (text, (gssize) at, (gssize) strcspn (colon + 1, ",}"));
  g_string_insert (text, (gssize) at, values[g_rand_int_range (rand, 0, G_N_ELEMENTS (values))]);
}

static void
mangle (GString *text, GRand *rand, gboolean is_json)
{
  static const char *const pieces[] = { ",",    ";",         "\t", "\"",      "\r",   "\n",
                                        "'",    "●",         "-1", "3/",      "Name", "Str",
                                        "sep=", "Willpower", "ß",  "\xff",    "999",  "\xc3",
                                        "{",    "[",         "HP", "Defense", NULL };

  for (int count = g_rand_int_range (rand, 1, 8); count > 0 && text->len > 0; count--)
    {
      const gssize at = g_rand_int_range (rand, 0, (int) text->len);
      const int way = g_rand_int_range (rand, 0, is_json ? 40 : 6);
      g_autofree char *babble = mt_test_babble (rand, pieces, 4);

      if (way == 0)
        text->str[at] = (char) g_rand_int (rand);
      else if (way == 1)
        g_string_erase (text, at, g_rand_int_range (rand, 0, MIN (30, (int) (text->len - at))));
      else if (way == 2 || !is_json)
        g_string_insert (text, at, babble);
      else
        swap_value (text, at, rand);
    }
}

/* Whatever is accepted must also be stored, and read back the same. */
static void
test_fuzz (gconstpointer data)
{
  const char *game = ((const char *const *) data)[0];
  const char *sample = ((const char *const *) data)[1];
  const gboolean is_json = !g_str_has_suffix (sample, ".csv");
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace (game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (MtWorkspace) reader = NULL;
  g_autofree char *dump = NULL;
  const int rounds = g_test_thorough () ? ROUNDS * 30 : ROUNDS;
  int accepted = 0;

  for (int round = 0; round < rounds; round++)
    {
      g_autoptr (GString) text = mt_test_read_sample (sample);
      g_autoptr (MtImportReport) report = NULL;
      g_autoptr (GError) error = NULL;

      mangle (text, rand, is_json);
      report = mt_test_try_import (workspace, text->str, (gssize) text->len,
                                   &(MtImportRequest){ .is_preview = round % 10 != 0 }, &error);
      if (report == NULL)
        {
          g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          continue;
        }
      accepted++;
      MT_EACH (const char, warning, report->warnings)
        g_assert_true (g_utf8_validate (warning, -1, NULL));
    }

  g_assert_cmpint (accepted, >, rounds / 4);
  g_assert_cmpint (accepted, <, rounds);
  reader = mt_test_open_workspace ();
  dump = mt_test_dump (workspace);
  mt_test_assert_dump (reader, dump);
}

int
main (int argc, char **argv)
{
  static const char *const samples[][2] = {
    { "wod", "roster.csv" },
    { "destiny", "monsters.csv" },
    { "destiny", "foundry-old.json" },
    { "destiny", "foundry-new.json" },
    { "destiny", "beyond.json" },
    { "destiny", "beyond-armed.json" },
    { "destiny", "actors.db" },
    { "destiny", "stat-blocks.json" },
    { "classic-wod", "foundry-classic.json" },
    { "v5", "foundry-vampire.json" },
    { "v5", "progeny.json" },
  };

  mt_test_init (&argc, &argv);
  g_test_add_func ("/files/other-files-are-named", test_other_files_are_named);
  g_test_add_func ("/files/limits-are-told", test_limits_are_told);
  g_test_add_func ("/files/a-huge-file-is-refused", test_a_huge_file_is_refused);
  g_test_add_func ("/files/warnings-have-an-end", test_warnings_have_an_end);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/files/fuzz/", samples[i][1], NULL);

      g_test_add_data_func (path, samples[i], test_fuzz);
    }
  return g_test_run ();
}
