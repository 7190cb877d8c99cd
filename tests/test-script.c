/* Plays a file from scripts/ through mettle-cli, with a GLib test for each of its cases.
 *
 *   add Ann                          lines above the first case begin every case
 *   [a-power-costs-a-point]          a case, on a database of its own
 *   spend Ann power -> current=1     a command, and what its reply must hold
 *   spend Ann power -> code=limit    a refusal, which must leave everything as it was
 *
 * A check is PATH=VALUE, PATH~TEXT (holds the text), PATH^TEXT (does not), or PATH=absent. A path
 * may start in the reply, its roll, its character or the character's pool; `list.length` counts.
 * {examples} stands for the folder of the manual's example games. */

#include <json-glib/json-glib.h>
#include <math.h>

#include "cli/mt-cli-answer.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"

#define ARROW " -> "

static JsonNode *
descend (JsonNode *node, const char *key)
{
  guint64 index = 0;

  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_member (json_node_get_object (node), key);
  if (JSON_NODE_HOLDS_ARRAY (node)
      && g_ascii_string_to_unsigned (key, 10, 0, G_MAXUINT, &index, NULL)
      && index < json_array_get_length (json_node_get_array (node)))
    return json_array_get_element (json_node_get_array (node), (guint) index);
  return NULL;
}

static char *
read_path (JsonNode *node, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);

  for (char **key = keys; *key != NULL; key++)
    {
      if (JSON_NODE_HOLDS_ARRAY (node) && g_str_equal (*key, "length"))
        return g_strdup_printf ("%u", json_array_get_length (json_node_get_array (node)));
      node = descend (node, *key);
      if (node == NULL)
        return NULL;
    }
  return json_node_get_value_type (node) == G_TYPE_STRING ? json_node_dup_string (node)
                                                          : json_to_string (node, FALSE);
}

static char *
find_value (JsonNode *reply, const char *path)
{
  static const char *const starts[] = { "", "roll.", "character.", "character.pools.willpower." };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *whole = g_strconcat (starts[i], path, NULL);
      char *value = read_path (reply, whole);

      if (value != NULL)
        return value;
    }
  return NULL;
}

static gboolean
read_number (const char *text, double *number)
{
  char *end = NULL;

  *number = g_ascii_strtod (text, &end);
  return end != text && *end == '\0';
}

static gboolean
holds (const char *found, char relation, const char *wanted)
{
  double found_number = 0;
  double wanted_number = 0;

  if (found == NULL)
    return relation == '=' && g_str_equal (wanted, "absent");
  if (relation != '=')
    return (strstr (found, wanted) != NULL) == (relation == '~');
  if (read_number (found, &found_number) && read_number (wanted, &wanted_number))
    return fabs (found_number - wanted_number) < 1e-9;
  return g_str_equal (found, wanted);
}

static gboolean
check (JsonNode *reply, const char *line, const char *claim)
{
  const gsize length = strcspn (claim, "=~^");
  g_autofree char *path = g_strndup (claim, length);
  g_autofree char *found = find_value (reply, path);

  g_assert_cmpint (claim[length], !=, '\0');
  if (holds (found, claim[length], claim + length + 1))
    return TRUE;
  g_test_fail_printf ("%s: %s is %s", line, path, found != NULL ? found : "absent");
  return FALSE;
}

static int
get_expected_status (char **claims)
{
  for (char **claim = claims; claim != NULL && *claim != NULL; claim++)
    if (g_str_has_prefix (*claim, "code="))
      return g_str_equal (*claim, "code=input") ? 2 : 1;
  return 0;
}

static char *
dump_everything (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autoptr (GPtrArray) campaigns = mt_workspace_list_campaigns (workspace, NULL);
  g_autofree char *dump = mt_test_dump (workspace);

  return g_strdup_printf (
      "%s%u campaigns, %u events", dump, campaigns->len,
      mt_workspace_get_campaign (workspace) != NULL ? mt_test_count_history (workspace) : 0);
}

static GStrv
split_words (const char *text)
{
  GStrv words = NULL;

  g_assert_true (g_shell_parse_argv (text, NULL, &words, NULL));
  return words;
}

static char *
format_command (const char *text)
{
  g_autofree char *examples = mt_test_get_examples_folder ();
  g_autofree char *quoted = g_shell_quote (examples);
  GString *command = g_string_new (text);

  g_string_replace (command, "{examples}", quoted, 0);
  return g_string_free (g_string_prepend (command, "--json --seed 1 "), FALSE);
}

static gboolean
play_line (const char *line)
{
  g_auto (GStrv) halves = g_strsplit (line, ARROW, 2);
  g_autofree char *command = format_command (halves[0]);
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", command);
  g_auto (GStrv) claims = halves[1] != NULL ? split_words (halves[1]) : NULL;
  const int status = get_expected_status (claims);
  g_autofree char *before = status != 0 ? dump_everything () : NULL;
  const MtCliAnswer answer = mt_cli_answer (argv);
  g_autofree char *text = answer.text;
  g_autofree char *after = status != 0 ? dump_everything () : NULL;
  g_autoptr (JsonNode) reply = json_from_string (text, NULL);

  g_assert_nonnull (reply);
  if (answer.status != status)
    {
      g_test_fail_printf ("%s: exit status %d: %.200s", line, answer.status, g_strchomp (text));
      return FALSE;
    }
  g_assert_cmpstr (after, ==, before);

  for (char **claim = claims; claim != NULL && *claim != NULL; claim++)
    if (!check (reply, line, *claim))
      return FALSE;
  return status == 0 ? check (reply, line, "ok=true")
                     : check (reply, line, "ok=false") && check (reply, line, "message~.");
}

static void
test_case (gconstpointer data)
{
  const GPtrArray *lines = data;
  gboolean checks_something = FALSE;

  MT_EACH (const char, line, lines)
    {
      checks_something |= strstr (line, ARROW) != NULL;
      if (!play_line (line))
        return;
    }
  g_assert_true (checks_something);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) opening = g_ptr_array_new ();
  GPtrArray *current = opening;
  g_autofree char *file = NULL;
  g_autofree char *script = NULL;
  g_auto (GStrv) lines = NULL;

  mt_test_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  file = g_strdup_printf ("%s/scripts/%s.txt", g_test_get_dir (G_TEST_DIST), argv[1]);
  g_assert_true (g_file_get_contents (file, &script, NULL, NULL));

  lines = g_strsplit (script, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      if (**line == '[')
        {
          g_autofree char *name =
              g_strdup_printf ("/%s/%.*s", argv[1], (int) strlen (*line) - 2, *line + 1);

          current = g_ptr_array_copy (opening, NULL, NULL);
          g_test_add_data_func_full (name, current, test_case, (GDestroyNotify) g_ptr_array_unref);
        }
      else if (**line != '\0' && **line != '#')
        g_ptr_array_add (current, *line);
    }
  return mt_test_run_with_games ();
}
