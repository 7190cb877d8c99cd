/* Reading a command's arguments. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

const char *
mt_cli_get_word (const MtCli *cli, guint index)
{
  return index + 1 < cli->words->len ? g_ptr_array_index (cli->words, index + 1) : NULL;
}

const char *
mt_cli_get_flag (const MtCli *cli, const char *name)
{
  const char *value = NULL;

  for (guint i = 0; i < cli->flags->len; i += 2)
    if (g_str_equal (cli->flags->pdata[i], name))
      value = cli->flags->pdata[i + 1];
  return value;
}

char *
mt_cli_get_path (const MtCli *cli)
{
  const char *path = mt_cli_get_flag (cli, "db");

  return path != NULL ? g_strdup (path) : mt_workspace_get_default_path ();
}

GStrv
mt_cli_list_flag (const MtCli *cli, const char *name)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < cli->flags->len; i += 2)
    {
      g_auto (GStrv) parts = g_strsplit (cli->flags->pdata[i + 1], ",", -1);

      if (g_str_equal (cli->flags->pdata[i], name))
        g_strv_builder_addv (values, (const char **) parts);
    }
  return g_strv_builder_end (values);
}

gboolean
mt_cli_fail (MtCli *cli, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (cli->error == NULL)
    cli->error = g_error_new_valist (MT_ERROR, MT_ERROR_INPUT, format, arguments);
  va_end (arguments);
  return FALSE;
}

gboolean
mt_cli_read_int (MtCli *cli, const char *text, int min, int max, int *number)
{
  return mt_text_parse_int (text, min, max, number, cli->error == NULL ? &cli->error : NULL);
}

gboolean
mt_cli_read_int_flag (MtCli *cli, const char *name, int min, int max, int *number)
{
  const char *text = mt_cli_get_flag (cli, name);

  return text != NULL && mt_cli_read_int (cli, text, min, max, number);
}

char *
mt_cli_split (const char *word, char separator, const char **rest)
{
  const char *at = strchr (word, separator);

  *rest = at != NULL ? at + 1 : NULL;
  return at != NULL ? g_strndup (word, at - word) : g_strdup (word);
}

MtSpendChoice
mt_cli_read_choice (MtCli *cli, const char *word)
{
  const char *points = NULL;
  g_autofree char *id = mt_cli_split (word, ':', &points);
  MtSpendChoice choice = { g_intern_string (id) };

  if (points != NULL)
    mt_cli_read_int (cli, points, 1, MT_MAX_TRAIT_VALUE, &choice.points);
  return choice;
}

const MtCampaign *
mt_cli_get_campaign (const MtCli *cli)
{
  return cli->change != NULL ? cli->change->campaign : mt_workspace_get_campaign (cli->workspace);
}

int
mt_cli_find_character (MtCli *cli, const char *name)
{
  const MtCharacter *character = mt_campaign_find_character (mt_cli_get_campaign (cli), name);

  if (character != NULL)
    return character->id;
  mt_cli_fail (cli, _ ("There is no character called “%s”."), name);
  return MT_NOBODY;
}

int
mt_cli_take_character (MtCli *cli)
{
  cli->character = mt_cli_find_character (cli, mt_cli_get_word (cli, 0));
  return cli->character;
}

gconstpointer
mt_cli_find_item (MtCli *cli, const GArray *items, const char *name)
{
  gconstpointer item = mt_items_find_named (items, name);

  if (item == NULL)
    mt_cli_fail (cli, _ ("The sheet has no “%s” of that kind."), name);
  return item;
}

GStrv
mt_cli_list_whole_flag (const MtCli *cli, const char *name)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < cli->flags->len; i += 2)
    if (g_str_equal (cli->flags->pdata[i], name))
      g_strv_builder_add (values, cli->flags->pdata[i + 1]);
  return g_strv_builder_end (values);
}

GArray *
mt_cli_take_receivers (MtCli *cli)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (ids, &(int){ mt_cli_take_character (cli) }, 1);
  for (guint i = 0; i < cli->flags->len; i += 2)
    if (g_str_equal (cli->flags->pdata[i], "also"))
      g_array_append_vals (ids, &(int){ mt_cli_find_character (cli, cli->flags->pdata[i + 1]) }, 1);
  return ids;
}
