#include "config.h"

#include "cli/mt-cli-answer.h"

#include <glib/gi18n.h>

#include "cli/mt-cli.h"

#define COMMON_FLAGS "[--db FILE] [--campaign NAME] [--json] [--seed N]"

static const MtCliCommand *const lists[] = {
  mt_cli_campaign_commands, mt_cli_character_commands, mt_cli_dice_commands,
  mt_cli_play_commands,     mt_cli_entry_commands,     mt_cli_experience_commands,
  mt_cli_fight_commands,    mt_cli_health_commands,    mt_cli_item_commands,
  mt_cli_game_commands,     mt_cli_import_commands,    mt_cli_export_commands,
  mt_cli_backup_commands,
};

/* What follows @flag in @usage, or NULL if it is not there. */
static const char *
find_flag (const char *usage, const char *flag)
{
  for (const char *at = strstr (usage, flag); at != NULL; at = strstr (at + 1, flag))
    if (strchr (" ]", at[strlen (flag)]) != NULL)
      return at + strlen (flag);
  return NULL;
}

static const MtCliCommand *
find_command (const MtCli *cli)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lists) && cli->words->len > 0; i++)
    for (const MtCliCommand *command = lists[i]; command->name != NULL; command++)
      if (g_ascii_strcasecmp (command->name, cli->words->pdata[0]) == 0)
        return command;
  return NULL;
}

/* GOptionContext will not do: it takes the pool "-3" for a flag, and mangles text in the C locale.
 */
static void
read_arguments (MtCli *cli, char **argv)
{
  gboolean flags_ended = FALSE;

  for (char **at = argv + 1; *at != NULL; at++)
    {
      const MtCliCommand *command = find_command (cli);
      const char *value = NULL;
      g_autofree char *flag = mt_cli_split (*at, '=', &value);
      const char *following = NULL;

      if (flags_ended || !g_str_has_prefix (*at, "--"))
        {
          g_ptr_array_add (cli->words, *at);
          continue;
        }
      flags_ended = g_str_equal (*at, "--");
      if (flags_ended)
        continue;

      following = find_flag (COMMON_FLAGS " [--help] [--version]", flag);
      if (following == NULL && command != NULL)
        following = find_flag (command->usage, flag);

      if (following == NULL && (command != NULL || cli->words->len == 0))
        mt_cli_fail (cli, _ ("There is no flag “%s” here."), flag);
      else if (following != NULL && *following != ' ' && value != NULL)
        mt_cli_fail (cli, _ ("“%s” takes no value."), flag);
      else if (following != NULL && *following == ' ' && value == NULL && at[1] == NULL)
        mt_cli_fail (cli, _ ("“%s” needs a value."), flag);
      else if (following != NULL && *following == ' ' && value == NULL)
        value = *++at;

      g_ptr_array_add (cli->flags, g_strdup (flag + strlen ("--")));
      g_ptr_array_add (cli->flags, g_strdup (value != NULL ? value : ""));
    }
}

static void
print_usage (MtCli *cli)
{
  mt_reply_say (cli->reply, "mettle-cli " COMMON_FLAGS " COMMAND ...\n");
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const MtCliCommand *command = lists[i]; command->name != NULL; command++)
      mt_reply_say (cli->reply, "  %s %s", command->name, command->usage);
}

static gboolean
open_workspace (MtCli *cli, MtNeeds needs)
{
  g_autofree char *path = mt_cli_get_path (cli);
  const char *seed_text = mt_cli_get_flag (cli, "seed");
  gint64 seed = 0;

  if (seed_text != NULL
      && !g_ascii_string_to_signed (seed_text, 10, G_MININT64, G_MAXINT64, &seed, NULL))
    return mt_cli_fail (cli, _ ("The seed “%s” is not a whole number."), seed_text);

  if (seed_text != NULL)
    g_rand_set_seed (cli->rand, (guint32) seed);
  if (needs == MT_NEEDS_NOTHING)
    return TRUE;

  if (cli->workspace == NULL)
    {
      cli->workspace = mt_workspace_new (path, &cli->error);
      if (cli->workspace == NULL || !mt_cli_start_backups (cli))
        return FALSE;
    }
  mt_workspace_set_seed (cli->workspace, g_rand_int (cli->rand));
  if (needs == MT_NEEDS_TABLE)
    return TRUE;

  return mt_workspace_load_campaign (cli->workspace, mt_cli_get_flag (cli, "campaign"), &cli->error)
         && (mt_workspace_get_campaign (cli->workspace) != NULL
             || mt_cli_fail (cli, _ ("There is no campaign yet. Make one with “new-campaign”.")));
}

static void
run_change (MtCli *cli, const MtCliCommand *command)
{
  g_autoptr (MtChange) change = mt_workspace_begin (cli->workspace);

  change->overrule = mt_cli_get_flag (cli, "overrule") != NULL;
  change->secret = mt_cli_get_flag (cli, "secret") != NULL;
  cli->change = change;
  command->run (cli);
  cli->change = NULL;

  if (cli->error != NULL)
    {
      g_clear_error (&change->error);
      mt_change_take_error (change, &cli->error);
    }
  if (mt_workspace_commit (cli->workspace, change, &cli->error))
    mt_cli_show_events (cli, change->events);
}

/* Each of the game's stances is a command too: "dodge Ann" is "stance Ann dodge". */
static void
expand_stance_command (MtCli *cli)
{
  if (cli->words->len != 2 || find_command (cli) != NULL || cli->error != NULL)
    return;

  if (open_workspace (cli, MT_NEEDS_CAMPAIGN)
      && mt_named_look_up (mt_cli_get_campaign (cli)->game->dice.stances, cli->words->pdata[0], "",
                           NULL)
             != NULL)
    {
      g_ptr_array_add (cli->words, cli->words->pdata[0]);
      cli->words->pdata[0] = (gpointer) "stance";
    }
  if (!g_error_matches (cli->error, MT_ERROR, MT_ERROR_STORAGE))
    g_clear_error (&cli->error);
}

static void
run_command (MtCli *cli)
{
  const MtCliCommand *command = find_command (cli);
  const MtCampaign *campaign = NULL;

  if (cli->words->len == 0)
    mt_cli_fail (cli, _ ("A command is missing. “--help” lists them."));
  else if (command == NULL)
    mt_cli_fail (cli, _ ("There is no command “%s”. “--help” lists them."),
                 (const char *) cli->words->pdata[0]);
  else if (cli->words->len - 1 < command->min_words)
    mt_cli_fail (cli, _ ("Something is missing: “%s %s”."), command->name, command->usage);
  else if (cli->words->len - 1 > command->max_words)
    mt_cli_fail (cli, _ ("“%s” is one word too many for “%s %s”."),
                 mt_cli_get_word (cli, command->max_words), command->name, command->usage);
  if (command == NULL || cli->error != NULL || !open_workspace (cli, command->needs))
    return;

  if (command->needs == MT_NEEDS_CHANGE)
    run_change (cli, command);
  else
    command->run (cli);
  if (cli->error != NULL || cli->workspace == NULL)
    return;

  campaign = mt_workspace_get_campaign (cli->workspace);
  if (cli->shows_roll)
    mt_cli_show_roll (cli, campaign->roll);
  if (cli->character != MT_NOBODY)
    mt_cli_show_character (cli, "character", mt_campaign_get_character (campaign, cli->character));
}

MtCliAnswer
mt_cli_answer (char **argv)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GPtrArray) flags = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MtReply) reply = mt_reply_new ();
  g_autoptr (GRand) rand = g_rand_new ();
  MtCli cli = { .words = words, .flags = flags, .rand = rand, .reply = reply };
  MtCliAnswer answer;

  read_arguments (&cli, argv);

  if (mt_cli_get_flag (&cli, "help") != NULL)
    print_usage (&cli);
  else if (mt_cli_get_flag (&cli, "version") != NULL)
    mt_reply_say (reply, "mettle-cli %s", MT_VERSION);
  else
    {
      expand_stance_command (&cli);
      run_command (&cli);
    }
  mt_cli_finish_backups (&cli);

  answer.is_json = mt_cli_get_flag (&cli, "json") != NULL;
  answer.text = mt_reply_format (reply, cli.error, answer.is_json);
  answer.status = mt_reply_get_status (cli.error);
  g_clear_error (&cli.error);
  g_clear_object (&cli.workspace);
  return answer;
}
