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

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/json/malformed-documents", test_malformed_documents);
  g_test_add_func ("/json/getters-check-type-and-range", test_getters_check_type_and_range);
  g_test_add_func ("/json/written-text-reads-back", test_written_text_reads_back);
  g_test_add_func ("/json/half-a-surrogate-pair-is-refused", test_half_a_surrogate_pair_is_refused);
  return g_test_run ();
}
