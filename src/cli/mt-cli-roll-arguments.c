#include "cli/mt-cli-roll-arguments.h"

#include <glib/gi18n.h>

void
mt_roll_arguments_clear (MtRollArguments *arguments)
{
  g_strfreev (arguments->options);
  g_array_unref (arguments->spends);
}

/* A name may hold a colon itself, so the whole word is tried first. */
static void
read_opponent (MtCli *cli, const char *word, MtRollRequest *request)
{
  const char *colon = mt_campaign_find_character (mt_cli_get_campaign (cli), word) == NULL
                          ? strrchr (word, ':')
                          : NULL;
  g_autofree char *name = colon != NULL ? g_strndup (word, colon - word) : g_strdup (word);

  request->opponent = mt_cli_find_character (cli, name);
  request->opposing_trait = colon != NULL ? colon + 1 : NULL;
}

MtRollArguments
mt_cli_read_roll_flags (MtCli *cli, const MtRollTemplate *roll_template)
{
  g_auto (GStrv) spends = mt_cli_list_flag (cli, "spend");
  g_auto (GStrv) flagged = mt_cli_list_flag (cli, "with");
  g_auto (GStrv) saved = g_strsplit (roll_template != NULL ? roll_template->options : "", ",", -1);
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  const char *against = mt_cli_get_flag (cli, "against");
  const char *rival = mt_cli_get_flag (cli, "contest");
  MtRollArguments arguments = { .spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice)) };
  MtRollRequest *request = &arguments.request;

  if (mt_cli_get_flag (cli, "assist") != NULL)
    request->leader = mt_cli_find_character (cli, mt_cli_get_flag (cli, "assist"));
  for (char **word = spends; *word != NULL; word++)
    {
      const MtSpendChoice choice = mt_cli_read_choice (cli, *word);

      g_array_append_val (arguments.spends, choice);
    }
  if (against != NULL && rival != NULL)
    mt_cli_fail (cli, _ ("Give “--against” or “--contest”, not both."));
  else if (against != NULL)
    read_opponent (cli, against, request);
  else if (rival != NULL)
    request->opponent = mt_cli_find_character (cli, rival);
  g_strv_builder_addv (options, (const char **) saved);
  g_strv_builder_addv (options, (const char **) flagged);
  arguments.options = g_strv_builder_end (options);

  request->contested = rival != NULL;
  request->pool = roll_template != NULL ? roll_template->pool : NULL;
  request->options = (const char *const *) arguments.options;
  request->spends = (const MtSpendChoice *) (void *) arguments.spends->data;
  request->n_spends = arguments.spends->len;
  request->target = roll_template != NULL ? roll_template->target : 0;
  request->has_target = mt_cli_read_int_flag (cli, "target", 0, MT_MAX_TARGET, &request->target)
                        || (roll_template != NULL && roll_template->has_target);
  return arguments;
}

MtRollArguments
mt_cli_read_roll (MtCli *cli, const MtRollTemplate *roll_template)
{
  const int roller =
      g_str_equal (mt_cli_get_word (cli, 0), MT_NAMELESS) ? MT_NOBODY : mt_cli_take_character (cli);
  MtRollArguments arguments = mt_cli_read_roll_flags (cli, roll_template);

  arguments.request.roller = roller;
  if (roll_template == NULL)
    arguments.request.pool = mt_cli_get_word (cli, 1);
  return arguments;
}

gboolean
mt_cli_read_dice (MtCli *cli, MtRollRequest *request)
{
  request->faces = mt_cli_get_flag (cli, "faces");
  request->result = mt_cli_get_flag (cli, "result");
  request->real_dice =
      mt_cli_get_flag (cli, "real-dice") != NULL || request->result != NULL
      || (request->faces != NULL
          && mt_campaign_get_option (cli->change->campaign, MT_CAMPAIGN_OPTION_REAL_DICE));
  if (request->faces != NULL && request->result != NULL)
    mt_cli_fail (cli, _ ("Give “--faces” or “--result”, not both."));
  return cli->error == NULL;
}
