/* The guard in front of json-glib. */

#include "support/mt-test-workspace.h"
#include "json/mt-json.h"

static MtJson *
parse (const char *text, GError **error)
{
  return mt_json_parse (text, strlen (text), error);
}

static void
test_malformed_documents (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{\"a\": ", brackets, NULL);
  const char *const faults[][2] = {
    { "", "empty" },
    { "{\"a\": \"", "ends too early" },
    { "[]", "one object" },
    { "{} {}", "one object" },
    { "{'a': 1}", "single quotes" },
    { "{/* ] */}", "comments" },
    { "{\"a\" 1}", "not valid" },
    { "{\"a\": \"x\\u0000y\"}", "null character" },
    { "{\"a\": \"x\\0y\"}", "backslash" },
    { "{\"a\": \"\\377\"}", "backslash" },
    { "{\"a\": \"\xff\"}", "UTF-8" },
    { "{\"a\": 18446744073709551617}", "too large" },
    { deep, "nested" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GError *error = NULL;

      g_assert_null (parse (faults[i][0], &error));
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i][1]);
    }
}

static void
test_getters_check_type_and_range (void)
{
  static const char *const faults[][2] = {
    { "{}", "a.n: This key is missing" },
    { "{\"a\": 1}", "a: This must be an object" },
    { "{\"a\": {\"n\": \"7\"}}", "a.n: This must be a whole number" },
    { "{\"a\": {\"n\": 7.5}}", "a.n: This must be a whole number" },
    { "{\"a\": {\"n\": null}}", "a.n: This must be a whole number" },
    { "{\"a\": {\"n\": 4294967303}}", "a.n: This must be from 1 to 9" },
    { "{\"a\": {\"n\": 7, \"text\": 1}}", "a.text: This must be text" },
    { "{\"a\": {\"n\": 7, \"list\": [\"x\", 1]}}", "a.list: This must be a list of texts" },
    { "{\"a\": {\"n\": 7, \"flag\": 1}}", "a.flag: This must be true or false" },
    { "{\"a\": {\"n\": 7, \"typo\": 1}}", "a.typo: There is no such key" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (MtJson) json = parse (faults[i][0], NULL);
      MtJsonObject *object = mt_json_get_object (mt_json_get_root (json), "a");
      GError *error = NULL;

      mt_json_require_int (object, "n", 1, 9);
      mt_json_get_text (object, "text", NULL);
      mt_json_get_texts (object, "list");
      mt_json_get_flag (object, "flag");
      g_assert_false (mt_json_finish (json, &error));
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i][1]);
    }
}

/* Newer json-glib refuses it, and older hands out bytes that are no UTF-8. */
static void
test_half_a_surrogate_pair_is_refused (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MtJson) json = parse ("{\"a\": \"\\ud800x\"}", &error);

  if (json != NULL)
    {
      g_assert_null (mt_json_get_text (mt_json_get_root (json), "a", NULL));
      mt_json_finish (json, &error);
    }
  g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
}

static void
test_written_text_reads_back (void)
{
  g_autoptr (GString) text = g_string_new ("\\u0000 龍");
  g_autoptr (GString) document = g_string_new ("{\"a\": ");
  g_autoptr (MtJson) json = NULL;

  for (int letter = 1; letter < 128; letter++)
    g_string_append_c (text, (char) letter);
  mt_json_append_text (document, text->str);
  g_string_append_c (document, '}');
  g_assert_null (strchr (document->str, 0x1f));

  json = parse (document->str, NULL);
  g_assert_cmpstr (mt_json_require_text (mt_json_get_root (json), "a"), ==, text->str);
}

#define LONG_LIST 3000

/* Each row has a line of its own, from the second line on; @odd stands for the one at @place. */
static char *
make_long_list (int place, const char *odd)
{
  GString *text = g_string_new ("{\"a\": {\"r\\u006fws\": [");

  for (int i = 0; i < LONG_LIST; i++)
    {
      g_string_append (text, i > 0 ? "\t,\r\n" : "\n");
      if (i == place)
        g_string_append (text, odd);
      else
        g_string_append_printf (text, "{\"number\": %d, \"text\": \"\\\"},{]\\\\\"}", i);
    }
  return g_string_free (g_string_append (text, "], \"none\": [ ]}}"), FALSE);
}

static gboolean
count_row (MtJsonObject *row, guint position, gpointer count)
{
  mt_json_require_int (row, "number", (int) position, (int) position);
  g_assert_cmpstr (mt_json_get_text (row, "text", "\"},{]\\"), ==, "\"},{]\\");
  ++*(int *) count;
  return TRUE;
}

/* Takes @json, and returns how many rows it has. */
static int
read_long_list (MtJson *json, GError **error)
{
  g_autoptr (MtJson) taken = json;
  MtJsonObject *holder = json != NULL ? mt_json_get_object (mt_json_get_root (json), "a") : NULL;
  int count = 0;

  if (holder == NULL)
    return 0;
  mt_json_visit_list (holder, "rows", count_row, &count);
  mt_json_visit_list (holder, "none", count_row, &count);
  mt_json_finish (json, error);
  return count;
}

static void
test_a_long_list_is_read_in_pieces (void)
{
  g_autofree char *text = make_long_list (-1, NULL);
  GError *error = NULL;

  g_assert_cmpint (read_long_list (mt_json_parse_lazily (text, strlen (text), NULL), &error), ==,
                   LONG_LIST);
  g_assert_no_error (error);
}

static void
test_pieces_have_the_faults_of_the_whole (void)
{
  const char *const faults[][2] = {
    { "{\"number\": -1}", "a.rows[2500].number: This must be from" },
    { "{\"number\": 2500, \"colour\": 1}", "a.rows[2500].colour: There is no such key" },
    { "{\"numbr\": 2500}", "Did you mean “number”?" },
    { "7", "a.rows: This must be a list of objects" },
    { "{\"number\" 2500}", ":2502:" },
    { "{\"number\": 2500]", "not valid" },
    { "", "not valid" },
    { "{\"number\": 18446744073709551617}", "too large" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = make_long_list (2500, faults[i][0]);
      g_autoptr (GError) in_whole = NULL;
      GError *error = NULL;

      read_long_list (parse (text, &in_whole), &in_whole);
      read_long_list (mt_json_parse_lazily (text, strlen (text), &error), &error);
      g_assert_nonnull (in_whole);
      g_assert_nonnull (error);
      g_assert_cmpstr (error->message, ==, in_whole->message);
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i][1]);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/json/malformed-documents", test_malformed_documents);
  g_test_add_func ("/json/getters-check-type-and-range", test_getters_check_type_and_range);
  g_test_add_func ("/json/written-text-reads-back", test_written_text_reads_back);
  g_test_add_func ("/json/half-a-surrogate-pair-is-refused", test_half_a_surrogate_pair_is_refused);
  g_test_add_func ("/json/a-long-list-is-read-in-pieces", test_a_long_list_is_read_in_pieces);
  g_test_add_func ("/json/pieces-have-the-faults-of-the-whole",
                   test_pieces_have_the_faults_of_the_whole);
  return g_test_run ();
}
